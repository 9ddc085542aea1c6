## Disputes

either = { $first } или { $second }
both = { $first }, а { $second }
as-well = { $first }; { $second }
or-else = { $first }; либо { $second }
setting = { $reading }: { $value }
answer-with-setting = { $answer } ({ $setting })
dispute-settled = спор решён: при любом прочтении правил исход один
dispute-no-turn = решения пока нет: позиция есть, а хода, который нужно разобрать, нет
dispute-add-turn = укажите позицию после хода ключами --reach и --side. Чтобы узнать, кто будет убит, если сторона ударит сейчас, допишите `turns: [{"{"}side: красно-чёрные{"}"}]` с названием этой стороны
dispute-choose-turn = выберите один из записанных ходов ключом --turn
dispute-needs-turn = укажите перемещения этого хода или позицию после него и спросите ещё раз
dispute-illegal-anyway = спор решён: при любом прочтении правил это нарушение, различается лишь причина
dispute-turn-is-kept = ход { $turn } уже кончается этой позицией; чтобы разобрать его, укажите --turn { $turn } без --reach, --side и --roll
dispute-agreed-on-foul = ни это, ни дальнейшее от прочтения правил не зависит
dispute-unseen = спор не решён: всё зависит от клеток, которых никто не видел
dispute-unseen-too = исход зависит и от клеток, которых никто не видел
played-on = { $turn ->
    [one] на { $turn }-м ходу
    [few] на { $turn }-м ходу
    [many] на { $turn }-м ходу
   *[other] на ходу { $turn }
  } было { $foul }. Игра продолжилась
played-on-unknown = неизвестно, был ли ход { $turn } сделан по правилам: { $doubt }. Игра продолжилась
dispute-undecided = ответа нет: поиск оказался слишком долгим и был прерван
dispute-one-question = всё зависит от одного вопроса. { $question }
dispute-questions = исход зависит от { $count } { $count ->
    [one] вопроса
   *[other] вопросов
  }
dispute-unseen-and-questions = исход зависит от клеток, которых никто не видел, и от { $count } { $count ->
    [one] вопроса
   *[other] вопросов
  }
dispute-first-difference = исходы впервые расходятся на { $turn }-м ходу
dispute-try-turn = здесь пересмотрена вся партия; чтобы разобрать один ход, не трогая прежних, добавьте --turn N
variations-skipped = речь только об основной партии; чтобы спросить о варианте, укажите его ход, например --turn { $turn }
dispute-rules-go-back = строка `rules` и ключ --rule действуют и на прежние ходы; чтобы их не затронуть, начните новый файл с позиции после { $turn ->
    [one] { $turn }-го хода
    [few] { $turn }-го хода
    [many] { $turn }-го хода
   *[other] хода { $turn }
  } (её покажет `batog show`)
dispute-turn-alone = разбирается только ход { $turn }; прежние остаются в силе
dispute-turn-reset = ход { $turn } разбирается с позиции, заданной перед ним заново
dispute-rest-by-default = если вопрос не упомянут, ответ на него взят по умолчанию
dispute-default-answer = { $answer } — по умолчанию ({ $setting })
dispute-default-answer-on-page = { $answer } — по умолчанию
dispute-for-the-file = строка для файла — rules: {"{"}{ $settings }{"}"}
outcome-also-falls = в отличие от исхода по умолчанию, { $count ->
    [1] снята
   *[other] сняты
  } ещё и { $cells }
outcome-survives = в отличие от исхода по умолчанию, { $cells } { $count ->
    [1] остаётся
   *[other] остаются
  } в игре
outcome-ram-slides = ряд { $cells } из { $length } фишек бьёт { $direction } как Таран, и его голова встаёт на { $cell }
outcome-ram-stays = ряд { $cells } из { $length } фишек остаётся на месте и Тараном не бьёт
outcome-no-ram = Таран ({ $aim }) не бьёт
dispute-minor = (От этого зависит лишь, где остановится Таран.)
dispute-if-default = по умолчанию { $condition }
dispute-by-default = если на все вопросы ответить по умолчанию
dispute-if = если { $condition }
dispute-other-ways = ещё в { $count } { $count ->
    [one] случае
    [few] случаях
   *[other] случаях
  }
dispute-more = не показано исходов: { $count }; решите один из вопросов через --rule ИМЯ=ЗНАЧЕНИЕ или посмотрите все через --json
dispute-more-plain = не показано исходов: { $count }
dispute-agreed = уже решено в файле или ключом --rule ({ $settings })
dispute-agreed-on-page = уже решено: { $answers }
dispute-rests-on = исход зависит и от правил, которые мы додумали сами или истолковали только одним способом:
outcome-undecided = ответа нет: { $turn ->
    [one] на { $turn }-м ходу
    [few] на { $turn }-м ходу
    [many] на { $turn }-м ходу
   *[other] на ходу { $turn }
  } программа не успела найти наибольшее число убитых или уложить перемещения в бросок
outcome-in-turn = ход { $turn } — { $what }
outcome-nobody-falls = всё по правилам, никто не убит
outcome-removed = всё по правилам, { $count ->
    [one] снята
    [few] сняты
   *[other] снято
  } { $count } { $count ->
    [one] фишка
    [few] фишки
   *[other] фишек
  }: { $cells }
outcome-moves = например, { $moves }; это { $cost }
outcome-within-roll-here = { $steps } из { $budget } выпавших, не считая шагов в других частях доски
outcome-within-roll = { $steps } из { $budget } выпавших
outcome-ram-stops = Таран из { $length } фишек останавливается головой на { $cell }
outcome-more = других отличий: { $count }
outcome-no-winner = победителя нет, игра продолжается
outcome-castle-stands = победы нет, Замок держится: у его стен { $pieces }, но пары { $struck ->
    [0] не бьют ни по одной клетке
    [one] бьют лишь по { $struck } клетке
   *[other] бьют лишь по { $struck } клеткам
  }, а нужно по трём
outcome-castle-lacks = { $stands }; хватило бы ещё одной фишки на любой из клеток { $cells }

## One piece's fate

why-when = { $turn ->
    [0] в начальной позиции, если { $side } закончат в ней ход
    [one] на { $turn }-м ходу (ходят { $side })
    [few] на { $turn }-м ходу (ходят { $side })
    [many] на { $turn }-м ходу (ходят { $side })
   *[other] на ходу { $turn } (ходят { $side })
  }
why-movers = { $piece } на { $cell } вне опасности { $when }, ведь это ход её стороны
why-falls = { $piece } на { $cell } гибнет { $when }
why-stands = { $piece } на { $cell } остаётся в игре { $when }
why-moved = фишка с { $from } после всех перемещений стоит на { $to }
why-pierced = её пробивает Таран из { $length } фишек ({ $aim }); ограждение { $depth ->
    [1] одинарное
   *[other] двойное
  }
why-killed = фишки { $a } и { $b } стоят рядом с { $cell } и убивают её
why-killed-after-ram = после продвижения Тарана фишки { $a } и { $b } оказываются рядом с { $cell } и убивают её
why-busy = на { $cell } нападают { $attackers }, но каждая фишка участвует лишь в одной паре, и свободных не хватает — они уже убивают { $kills }
why-spared = { $cell } можно было убить (нападают { $attackers }), но игрок решил её оставить, ведь снимать необязательно
why-declined = Таран из { $length } фишек ({ $aim }) мог бы ударить, но не бьёт, ведь это необязательно
why-overlap = Таран ({ $aim }) не бьёт, потому что у него общая фишка с уже ударившим Тараном ({ $other })
why-no-ram = ряд ({ $aim }) — не Таран: { $reason }
why-ram-short = в нём { $length } { $length ->
    [one] фишка
    [few] фишки
   *[other] фишек
  }, а для { $depth ->
    [1] одинарного
   *[other] двойного
  } ограждения нужно { $needed }, то есть на { $short } больше
why-behind-ram = она стоит позади Тарана ({ $aim }) и остаётся на месте: продвигаются только передние { $length } фишек
why-in-ram = она входит в Таран из { $length } фишек ({ $aim }), который пробивает { $pierced } и продвигается на { $advance } { $advance ->
    [one] клетку
    [few] клетки
   *[other] клеток
  }
why-kills = она убивает { $victim } в составе пары { $a } и { $b }
why-neighbour = по соседству { $reason }
why-safe = рядом стоят враги ({ $enemies }), но убивает только тот, кто ходит, так что до их хода она цела
why-besieges = она стоит у вражеского Замка, но он не окружён: возле него { $besiegers } { $besiegers ->
    [one] фишка
    [few] фишки
   *[other] фишек
  }, и пары { $struck ->
    [0] не бьют ни по одной
   *[other] бьют по { $struck }
  } из 4 его клеток, а нужно по трём
why-takes-castle = она одна из { $besiegers } фишек, окруживших Замок; пары бьют по { $struck } из 4 его клеток
why-held-at-ends = ряд { $line } зажат только с концов, фишками { $a } и { $b }, а так никого не убить — на каждую фишку в нём нужна своя пара
why-castle-taken = Замок, который защищают { $side }, окружён { $turn ->
    [one] на { $turn }-м ходу
    [few] на { $turn }-м ходу
    [many] на { $turn }-м ходу
   *[other] на ходу { $turn }
  }
why-castle-holds = Замок, который защищают { $side }, не взят { $turn ->
    [0] в начальной позиции
    [one] на { $turn }-м ходу
    [few] на { $turn }-м ходу
    [many] на { $turn }-м ходу
   *[other] на ходу { $turn }
  }
why-castle-count = вражеских фишек рядом: { $besiegers }. Пары { $struck ->
    [0] не бьют ни по одной
   *[other] бьют по { $struck }
  } из 4 клеток Замка, а для победы нужно по трём
why-castle-cell-struck = по { $cell } бьёт пара { $a } и { $b }
why-castle-cell-one = у { $cell } только один нападающий, { $attacker }
why-castle-cell-free = у { $cell } нет нападающих
why-castle-waits = этих фишек достаточно, но Замок будет взят, только когда { $side } закончат свой ход
why-castle-pass = этих фишек достаточно, но сторона пропускает ход, а при пропуске не побеждают
why-castle-would-fall = при прочтении castle: { $value } Замок был бы взят
why-castle-would-hold = при прочтении castle: { $value } Замок устоял бы
why-castle-would-fall-on-page = Замок был бы взят при другом прочтении правил: { $answer }
why-castle-would-hold-on-page = Замок устоял бы при другом прочтении правил: { $answer }
why-no-contact = ни она, ни её ряд не касаются врага, поэтому она никого не убивает и не входит в Таран
why-pass = сторона пропускает ход, а при пропуске никого не снимают
why-stopped = нарушено правило, поэтому никого не снимают: { $reason }
asked-off-board = клетки { $cell } на доске нет
no-piece-there-on-page = после всех перемещений на { $cell } нет фишки; выберите фишку или Замок
limit-search-on-page = здесь соприкасается столько фишек, что поиск наибольшего числа убитых слишком долог; спросите о меньшей части схватки
why-otherwise-falls-on-page = она была бы убита при другом прочтении правил: { $answer }
why-otherwise-stands-on-page = она осталась бы в игре при другом прочтении правил: { $answer }
why-otherwise-falls = при прочтении { $reading }: { $value } она была бы убита
why-otherwise-stands = при прочтении { $reading }: { $value } она осталась бы в игре

## Threats and plans


## What nobody saw

unseen-route = путь идёт через { $cells }, а что там стояло, никто не видел; пройти можно, только если там было пусто
unseen-named = в записи хода есть { $cells }, а что там стояло, никто не видел
unseen-line = ряд ({ $aim }) уходит за край видимой части доски, на виду { $pieces }; это Таран, если на { $cells } стоят { $side }
unseen-wall = что стояло на { $cells } перед Тараном ({ $aim }), никто не видел, так что глубина ограждения неизвестна
unseen-attackers = у фишки на краю видимой части доски может быть ещё один нападающий, ведь никто не видел, что стояло на { $cells }
unseen-contour = замкнули ли { $side } Контур, зависит от того, что стояло на { $cells }, а этого никто не видел
unseen-castle = Замок окружён, если осаждающие стоят и на { $cells }, но этого никто не видел
unseen-crossing = фишки могли уйти с видимой части доски или прийти на неё через { $cells }, а что там стояло, никто не видел
unseen-ram = с { $cells }, с невидимой части доски, мог прийти Таран, а что там стояло, никто не видел
unseen-ram-outside = на невидимой части доски, на { $cells }, мог ударить Таран, а на его продвижение шаги не тратятся
unseen-past-edge = пройти можно через { $cells }, если за краем схемы доска продолжается и там было пусто
unseen-shortcut = через { $cells } путь короче, если за краем схемы доска продолжается и там было пусто
unseen-survivors = у проигравших могли остаться фишки на { $cells } или дальше, а этих клеток никто не видел
unseen-but = если судить по видимым фишкам, { $seen }. Однако { $doubt }
unseen-friends = это могли бы сделать фишки с невидимой части доски — с { $cells } или более дальних клеток
unseen-edge = никто не видел, что стояло на { $cells }, а от этого может зависеть, кто убит на краю видимой части доски; чтобы снять сомнение, укажите в записи хода Тараны и снятые фишки
unseen-more = других таких мест: { $count }
unseen-widen = для верности перепишите со стола и эти клетки
unseen-declare-board = в файле не сказано, что доска кончается там же, где схема. Если это так, добавьте `board: {"{"}size: { $size }{"}"}`, а если нет, перепишите со стола и эти клетки
unseen-declare-board-on-page = не указано, что доска кончается здесь. Если это так, откройте вкладку «{ page-mode-setup }» и нажмите «{ page-resize }», оставив размер { $cols }×{ $rows }, а если нет, увеличьте там доску и перепишите со стола и эти клетки
unseen-if-small-board = если доска кончается там же, где схема, то { $what }
unseen-if-empty = если на невидимых клетках было пусто, то { $what }
unseen-unknown = неизвестно ({ $rule }): { $doubt }
unseen-unknown-plain = неизвестно: { $doubt }
unseen-fragment = это лишь часть доски, и учтены только записанные фишки
unseen-windows-differ = две позиции показывают разные части доски; что видно лишь на одной из них, считается неизменным
