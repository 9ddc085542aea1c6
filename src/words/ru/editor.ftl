editor-misunderstood = запрос редактора не понят; обновите страницу ({ $reason })
editor-needs-turn = это относится к ходу, а не к расстановке; добавьте или выберите ход
editor-no-such-item = в этом ходе нет такого перемещения, пометки или ожидания
editor-one-axis = линия движется либо по горизонтали, либо по вертикали; передвиньте её дважды
editor-castle-off-board = замок занимает 2x2 клетки и от { $cell } вышел бы за край доски
editor-on-castle = клетка { $cell } занята замком; сначала сотрите замок
editor-no-piece = в этой позиции на { $cell } нет фишки
editor-not-played = не сыгран
editor-number = в файле № { $turn }
editor-turn = ход партии { $turn }
editor-what-if = проба (в файле № { $turn })
editor-later-claim = { $turn } больше не сходится со своим ожиданием
editor-claim-fails = ожидание не сходится
editor-only-after = известна только позиция после него
editor-never-played = до этого хода партия не доходит: { $turn } нарушает правила. Перемещения нарисованы по записи, поверх позиции, в которой партия оборвалась
editor-not-shown = это начальная позиция; чтобы изменить первый ход партии, выберите его в списке
editor-needs-variation = этот ход партии не входит в вариант; выберите вариант в списке
editor-cannot-promote = вариант начинается со своей `position`, а заменяемые им ходы из неё начаться не могут; поменяйте их местами в YAML
editor-variations-lost = вместе с ходом партии удалены его варианты; их вернёт кнопка «Отменить»
editor-variation-lost = это был единственный ход варианта, поэтому удалён и вариант; его вернёт кнопка «Отменить»
editor-caption-stays = подпись варианта теперь относится к ходам, с которыми он поменялся местами; проверьте, подходит ли она
editor-cannot-undo = эти строки с тех пор изменили в другом месте, поэтому шаг пропущен; исправьте их в YAML
editor-walls-fire = стоящий ряд теперь бьёт как Таран в { $count } { $count ->
    [one] ходе
   *[other] ходах
  } партии
editor-camp-taken = лагерю нужны свободные клетки, а { $cell } занята; сначала сотрите её
editor-setup-refused = ничего не изменено: ходы или пометки перестали бы подходить к позиции: { $reason }
editor-places-lost = на доске не осталось места для: { $places }; поставьте их заново на вкладке «Расстановка»
editor-villages = деревень на { $cells }
editor-castle-red-black = Замка красно-чёрных
editor-castle-silver-gold = Замка серебристо-золотых
editor-camp-red = лагеря красных
editor-camp-black = лагеря чёрных
editor-camp-silver = лагеря серебристых
editor-camp-gold = лагеря золотых
editor-pieces-lost = с доски убраны фишки, которым не осталось места ({ $count }): { $cells }; их вернёт кнопка «Отменить»
editor-moves-lost = при пропуске фишки не ходят, поэтому перемещения убраны; пока файл не закрыт и страница не обновлена, их можно вернуть, сняв галочку «Пропуск»
editor-move-note-lost = вместе с перемещением удалены его подпись и пометки; их вернёт кнопка «Отменить»
editor-later-foul = { $turn } теперь нарушает правила: { $reason }
editor-later-differs = { $turn } теперь кончается иначе, снято фишек: { $count }
editor-later-wins = { $turn } теперь приносит победу
editor-later-no-win = { $turn } больше не приносит победы
editor-steps-and-removed = { $steps }, снято: { $count }
editor-template-camps = полные лагеря
editor-template-empty = пустая стандартная доска
editor-template-small = маленькая пустая доска
editor-needs-program = для этого нужна установленная программа
editor-no-theme = оформление { $theme } — это файл, который читает только установленная программа; вместо него взято классическое
editor-roll-too-low = бросок записан, но на перемещение { $number } его не хватает; уберите лишние перемещения
editor-contour = Контур:
editor-mark-of-result = { $mark }, при снятии фишек
editor-mark-of-move = { $mark }, при перемещении { $number }

## Задачи

learn-aim = ходят { $side }. Цель: { $goals }
learn-goal-win = победить
learn-goal-closed = Контур ({ $side }) замкнут
learn-goal-open = Контур ({ $side }) разомкнут
learn-goal-kill = убить { $cells }
learn-goal-count = убить хотя бы { $count } { $count ->
    [one] фишку
    [few] фишки
   *[other] фишек
  }
learn-goal-occupy = привести фишки на те же клетки, что и автор
learn-hint-pieces = автор двигает фишки из зелёных кругов, { $cells }; всего { $steps }
learn-hint-places = у автора фишки встают на зелёные клетки: { $cells }
learn-hint-no-moves = двигать фишки не нужно
learn-right = верно!
learn-right-otherwise = верно! У автора решение другое, на { $author }; ваше — на { $own }
learn-miss-win = пока нет: этот ход партии не приносит победы
learn-miss-closed = пока нет: Контур ({ $side }) разомкнут, проход показан на доске
learn-miss-open = пока нет: Контур ({ $side }) замкнут
learn-miss-kill = пока нет. На доске остаются: { $cells }
learn-miss-count = пока нет: убито { $removed }, а нужно { $count }
learn-miss-occupy = пока нет: занято нужных клеток — { $held } из { $count }
