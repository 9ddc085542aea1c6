editor-misunderstood = не удалось разобрать запрос редактора; обновите страницу ({ $reason })
editor-needs-turn = это относится к ходу, а не к расстановке; добавьте или выберите ход
editor-no-such-item = в этом ходе нет такого перемещения, пометки или ожидания
editor-one-axis = ряд движется либо по горизонтали, либо по вертикали; передвиньте его в два приёма
editor-castle-off-board = Замок занимает 2 на 2 клетки и, если поставить его на { $cell }, выйдет за край доски
editor-on-castle = клетка { $cell } занята Замком; сначала сотрите его
editor-pass-strikes-nobody = при пропуске хода никого не бьют; сначала снимите отметку «Пропуск»
editor-not-played = не сыгран
editor-number = в файле № { $turn }
editor-turn = ход { $turn }
editor-what-if = проба (в файле № { $turn })
editor-later-claim = { $turn } больше не отвечает записанному ожиданию
editor-claim-fails = ожидание не сходится
editor-known-by-tables = этот ход известен по двум позициям. Чтобы изменить его, поправьте их на вкладке «{ page-mode-setup }»; чтобы играть дальше, нажмите «{ page-end-turn }»
editor-later-open = { $turn } известен по двум позициям, и теперь законного пути между ними не видно; спросите там «{ page-rule }»
editor-side-open = неизвестно, кто ходил
editor-photo-doubted = в следующей позиции на { $cells } прочитано то же самое, и теперь это место отмечено там как сомнительное
editor-copy-corrected = исправление на { $cells } внесено и в { $count ->
    [1] следующую позицию: она была скопирована
   *[other] следующие позиции: они были скопированы
  } с этой
editor-only-after = известна только позиция после хода
editor-never-played = этот ход не сыгран, потому что { $turn } нарушает правила. Перемещения нарисованы по записи, поверх позиции, в которой партия оборвалась
editor-not-shown = это начальная позиция; чтобы изменить первый ход, выберите его в списке
editor-needs-variation = этот ход не входит в вариант; выберите вариант в списке
editor-cannot-promote = у варианта своя позиция, и заменяемые им ходы из неё не сыграть, поэтому он не может занять их место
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
editor-here = здесь { $what }
editor-foul-of-move = { $reason } ({ $number }-е перемещение, { $move })
editor-move-needed = от этого перемещения зависит { $number }-е, { $move }: без него { $reason }. Сначала уберите { $number }-е
editor-later-unplayed = так как { $turn } нарушает правила, { $count } { $count ->
    [one] следующий ход больше не играется
    [few] следующих хода больше не играются
   *[other] следующих ходов больше не играются
  }; партию вернёт кнопка «Отменить»

## Двойники сообщений из списка в editor/wording.rs, без флагов, ключей и идентификаторов

editor-plain-cannot-edit = значение в строке { $line } используется и в другом месте файла или записано необычно; измените его в текстовом редакторе или на вкладке YAML
editor-plain-canvas-too-small = доска с подписями не помещается в кадр { $size }; выберите другой формат кадра или покажите только место действия
editor-plain-cell-off-board = клетки { $word } нет на доске { $cols }x{ $rows }
editor-plain-diagram-castle-middle = Замок на { $range } оказался бы на средней линии, и стало бы неясно, чей он
editor-plain-diagram-castle-twice = на половине, где играют { $side }, оказался бы второй Замок
editor-plain-diagram-too-small = одна из позиций в файле нарисована размером { $drawn }, а размер доски — { $board }
editor-plain-edit-outside = имя { $name } не подходит для сценария из этой папки; укажите имя с окончанием .yaml
editor-plain-expect-contour-closed = ожидалось, что { $side } оставят Контур замкнутым, но он разомкнут
editor-plain-expect-illegal = ожидалось нарушение правил, но всё сыграно верно
editor-plain-expect-other-rule = ход нарушает не то правило, которое ожидалось
editor-plain-ffmpeg-missing = для MP4 нужна программа ffmpeg, а она не найдена; установите её или сохраните GIF
editor-plain-ffmpeg-no-h264 = этот ffmpeg не умеет делать MP4, которые показывают браузеры; установите ffmpeg с libx264 или сохраните GIF
editor-plain-file-is-picture = это изображение, а не сценарий; чтобы распознать фишки, откройте его как фотографию
editor-plain-font-lacks = в шрифте нет знаков { $characters }, вместо них будут рамки; замените их
editor-plain-left-out = на схему не попали { $what }
editor-plain-left-out-crop = пометки на { $cells }, оставшиеся за краем; чтобы показать их, сохраните доску целиком
editor-plain-left-out-moves = { $what } к отдельным перемещениям; их покажет анимация
editor-plain-left-out-opening = { $what } к начальной позиции; чтобы сохранить её, выберите её в списке
editor-plain-left-out-panel = { $what } к другой позиции этого хода; чтобы показать всё, сохраните обе позиции
editor-plain-left-out-turns = { $what } к другим ходам; чтобы сохранить такой ход, выберите его в списке
editor-plain-limit-picture = рисунок слишком велик (предел — { $limit } Мп и { $side } пикс. по стороне); покажите только место действия или выберите формат кадра
editor-plain-limit-search = в бою так много фишек, что поиск наибольшего числа убитых оказался слишком долгим
editor-plain-reach-untraced = не нашлось перемещений, которые укладываются в бросок и ведут к позиции после хода, хотя они могут существовать
editor-plain-side-not-shown = по двум позициям не видно, кто ходил; выберите сторону на вкладке «{ page-mode-setup }»
editor-plain-side-unknown = стало бы неясно, чей ход следующий; сначала выберите сторону в каждом из первых ходов
editor-plain-small-text = самый мелкий текст выйдет кеглем { $size } пт, а мельче { $least } пт в печати читать трудно; чтобы укрупнить его, покажите только место действия
editor-plain-too-many-greys = на чёрно-белом рисунке не все цвета пометок различимы (предел — { $most }), лишние выглядят как первый; сократите их число
editor-plain-too-narrow = этому рисунку нужна ширина не меньше { $least }; покажите только место действия или выберите формат кадра
editor-plain-too-small = в файле заданы слишком мелкие клетки или текст: наименьший размер клетки в пикселях — { $least }, текста — вдвое меньше
editor-plain-video-past-level = видео размером { $size } больше 4K, и телефоны с браузерами могут его не показать; выберите формат кадра, например 16:9
editor-plain-video-too-large = видео размером { $size } слишком велико; выберите формат кадра, например 16:9, или покажите только место действия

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
