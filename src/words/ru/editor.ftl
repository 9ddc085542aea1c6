editor-misunderstood = запрос редактора не понят; обновите страницу ({ $reason })
editor-needs-turn = это относится к ходу, а не к расстановке; добавьте или выберите ход
editor-no-such-item = в этом ходе нет такого перемещения или пометки
editor-one-axis = линия движется либо по горизонтали, либо по вертикали; передвиньте её дважды
editor-castle-off-board = замок занимает 2x2 клетки и от { $cell } вышел бы за край доски
editor-on-castle = клетка { $cell } занята замком; сначала сотрите замок
editor-no-piece = после этого хода на { $cell } нет фишки
editor-not-played = не сыгран
editor-pieces-lost = с доски убраны фишки, которым не осталось места ({ $count }): { $cells }; их вернёт кнопка «Отменить»
editor-moves-lost = при пропуске фишки не ходят, поэтому перемещения удалены; их вернёт кнопка «Отменить»
editor-move-note-lost = вместе с перемещением удалены его подпись и пометки; их вернёт кнопка «Отменить»
editor-foul-mended = нарушения больше нет, поэтому `expect.illegal` удалено
editor-walls-held = стоящий ряд теперь мог бы ударить как Таран; удар отменён в { $count } { $count ->
    [one] ходе
   *[other] ходах
  } партии; чтобы ударить, нажмите на голову ряда
editor-later-foul = ход партии { $turn } теперь нарушает правила
editor-later-differs = ход партии { $turn } теперь кончается иначе, снято фишек: { $count }
editor-steps-and-removed = { $steps }, снято: { $count }
editor-plan-cost = { $side }: { $cost }
editor-template-camps = полные лагеря
editor-template-empty = пустая стандартная доска
editor-template-small = маленькая пустая доска
