editor-misunderstood = не удалось разобрать запрос редактора; обновите страницу ({ $reason })
editor-needs-turn = это относится к ходу, а не к расстановке; добавьте или выберите ход
editor-no-such-item = в этом ходе нет такого перемещения, пометки или ожидания
editor-one-axis = ряд движется либо по горизонтали, либо по вертикали; передвиньте его в два приёма
editor-castle-off-board = Замок занимает 2 на 2 клетки и, если поставить его на { $cell }, выйдет за край доски
editor-on-castle = клетка { $cell } занята Замком; сначала сотрите его
editor-not-played = не сыгран
editor-number = в файле № { $turn }
editor-turn = ход { $turn }
editor-what-if = проба (в файле № { $turn })
editor-later-claim = { $turn } больше не отвечает записанному ожиданию
editor-claim-fails = ожидание не сходится
editor-only-after = известна только позиция после хода
editor-never-played = этот ход не сыгран, потому что { $turn } нарушает правила. Перемещения нарисованы по записи, поверх позиции, в которой партия оборвалась
editor-not-shown = это начальная позиция; чтобы изменить первый ход, выберите его в списке
editor-needs-variation = этот ход не входит в вариант; выберите вариант в списке
editor-cannot-promote = у варианта своя позиция (`position`), и заменяемые им ходы из неё не сыграть; поменяйте их местами в YAML
editor-variations-lost = вместе с ходом удалены его варианты; их вернёт кнопка «Отменить»
editor-variation-lost = это был единственный ход варианта, поэтому удалён и вариант; его вернёт кнопка «Отменить»
editor-caption-stays = подпись варианта теперь относится к ходам, с которыми он поменялся местами; проверьте, подходит ли она
editor-walls-fire = ряд, который не двигали, теперь бьёт как Таран; это касается { $count } { $count ->
    [one] хода
   *[other] ходов
  }
editor-camp-taken = лагерю нужны свободные клетки, а { $cell } занята; сначала сотрите её
editor-setup-refused = ничего не изменено, иначе ходы или пометки перестали бы подходить к позиции ({ $reason })
editor-places-lost = на доске не осталось места для { $places }; разметьте доску заново на вкладке «Расстановка»
editor-villages = деревень на { $cells }
editor-castle-red-black = Замка красно-чёрных
editor-castle-silver-gold = Замка серебристо-золотых
editor-camp-red = лагеря красных
editor-camp-black = лагеря чёрных
editor-camp-silver = лагеря серебристых
editor-camp-gold = лагеря золотых
editor-pieces-lost = не хватило места для { $count } { $count ->
    [one] фишки
   *[other] фишек
  } ({ $cells }); всё вернёт кнопка «Отменить»
editor-moves-lost = при пропуске фишки не ходят, поэтому перемещения убраны; пока файл не закрыт и страница не обновлена, их можно вернуть, сняв галочку «Пропуск»
editor-move-note-lost = вместе с перемещением удалены его подпись и пометки; их вернёт кнопка «Отменить»
editor-later-foul = { $turn } теперь нарушает правила: { $reason }
editor-later-differs = { $turn } теперь кончается иначе (снято фишек: { $count })
editor-later-wins = { $turn } теперь приносит победу
editor-later-no-win = { $turn } больше не приносит победы
editor-steps-and-removed = { $steps }, снято фишек: { $count }
editor-template-camps = полные лагеря
editor-template-empty = пустая стандартная доска
editor-template-small = маленькая пустая доска
editor-needs-program = для этого нужна установленная программа
editor-no-theme = оформление { $theme } задано файлом, а прочитать его может только установленная программа; вместо него взято классическое
editor-roll-too-low = бросок записан, но на { $number }-е перемещение шагов уже не хватает; уберите лишние перемещения
editor-route = { $from } на { $to }
editor-march = { $range } { $direction } { $distance }
editor-contour = Контур:
editor-mark-of-result = { $mark }, при снятии фишек
editor-mark-of-move = { $mark }, при { $number }-м перемещении

## Задачи

learn-aim = ходят { $side }. Ваша цель — { $goals }
learn-goal-win = победить
learn-goal-closed = добиться, чтобы { $side } замкнули Контур
learn-goal-open = добиться, чтобы { $side } остались с разомкнутым Контуром
learn-goal-kill = убить { $cells }
learn-goal-count = убить хотя бы { $count } { $count ->
    [one] фишку
    [few] фишки
   *[other] фишек
  }
learn-goal-occupy = привести фишки на те же клетки, что и автор
learn-hint-pieces = автор двигает фишки, обведённые зелёным ({ $cells }), и тратит { $steps }
learn-hint-places = у автора фишки встают на зелёные клетки: { $cells }
learn-hint-no-moves = двигать фишки не нужно
learn-right = верно!
learn-right-otherwise = верно! У автора другое решение, за { $author }; ваше — за { $own }
learn-miss-win = пока нет: этот ход не приносит победы
learn-miss-closed = пока нет: { $side } не замкнули Контур, брешь показана на доске
learn-miss-open = пока нет: { $side } остаются за замкнутым Контуром
learn-miss-kill = пока нет. Ещё не убиты: { $cells }
learn-miss-count = пока нет. Убито фишек: { $removed }, а нужно { $count }
learn-miss-occupy = пока нет. Занято нужных клеток: { $held } из { $count }
