## Disputes

either = { $first } или { $second }
both = { $first } и { $second }
or-else = { $first }; либо { $second }
setting = { $reading }: { $value }
answer-with-setting = { $answer } ({ $setting })
dispute-settled = спор решён: все прочтения правил сходятся
dispute-illegal-anyway = спор решён: при любом прочтении правил это нарушение, различается лишь причина
dispute-turn-is-kept = ход партии { $turn } уже кончается этой позицией; чтобы разобрать его, укажите --turn { $turn } без --reach, --side и --roll
dispute-agreed-on-foul = и в этом, и в дальнейшем все прочтения правил сходятся
dispute-unseen = спор не решён: всё зависит от клеток, которых никто не видел
dispute-unseen-too = исход зависит и от клеток, которых никто не видел
played-on = в ходе партии { $turn } — { $foul }. Игра продолжилась
dispute-undecided = ответа нет: поиск упёрся в предел вычислений
dispute-one-question = всё зависит от одного вопроса. { $question }
dispute-questions = исход зависит от { $count } вопросов
dispute-unseen-and-questions = исход зависит от клеток, которых никто не видел, и от { $count } вопросов
dispute-first-difference = исходы впервые расходятся на { $turn }-м ходу партии
dispute-try-turn = здесь пересмотрена вся партия; чтобы оставить прежние ходы партии как сыграны и рассудить один, добавьте --turn N
variations-skipped = речь только об основной партии; чтобы спросить о варианте, укажите его ход, например --turn { $turn }
dispute-rules-go-back = строка `rules` и ключ --rule действуют и на прежние ходы партии; чтобы их не затронуть, начните новый файл с позиции после { $turn }-го, которую покажет `batog show`
dispute-turn-alone = разбирается только { $turn }-й ход партии; прежние остаются как сыграны
dispute-turn-reset = { $turn }-й ход партии разбирается с позиции, заданной перед ним заново
dispute-rest-by-default = где ответ не назван, действует ответ по умолчанию
dispute-default-answer = { $answer } — по умолчанию ({ $setting })
dispute-for-the-file = для файла: rules: {"{"}{ $settings }{"}"}
outcome-also-falls = в отличие от исхода по умолчанию, { $count ->
    [1] снята
   *[other] сняты
  } ещё и { $cells }
outcome-survives = в отличие от исхода по умолчанию, { $cells } { $count ->
    [1] остаётся
   *[other] остаются
  } в игре
outcome-ram-slides = { $length } фишек на { $cells } сдвигаются { $direction } как Таран, его голова встаёт на { $cell }
outcome-ram-stays = { $length } фишек на { $cells } остаются на месте и Тараном не бьют
outcome-no-ram = Таран { $aim } не бьёт
dispute-minor = (От этого зависит лишь, где остановится Таран.)
dispute-if-default = по умолчанию: если { $condition }
dispute-by-default = при наших ответах по умолчанию
dispute-if = если { $condition }
dispute-other-ways = ещё в { $count } { $count ->
    [one] случае
    [few] случаях
   *[other] случаях
  }
dispute-more = не показано исходов: { $count }; решите один из вопросов через --rule ИМЯ=ЗНАЧЕНИЕ или посмотрите все через --json
dispute-more-plain = не показано исходов: { $count }
dispute-agreed = считается решённым (из файла или --rule): { $settings }
dispute-agreed-plain = считается решённым (из файла): { $settings }
dispute-rests-on = исход опирается также на правила, которые мы предположили или истолковали без вариантов:
outcome-undecided = ответа нет: на { $turn }-м ходу партии поиск наибольшего числа убитых или ходов, на которые хватает броска, упёрся в предел
outcome-in-turn = ход партии { $turn }: { $what }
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
outcome-moves = например, так: { $moves }; это { $cost }
outcome-within-roll-here = { $steps } из { $budget } выпавших, не считая ходов в других местах стола
outcome-within-roll = { $steps } из { $budget } выпавших
outcome-ram-stops = Таран из { $length } фишек останавливается головой на { $cell }
outcome-more = других отличий: { $count }
outcome-no-winner = победителя нет, игра продолжается
outcome-castle-stands = победы нет, Замок держится: у его стен { $pieces }, но пара есть лишь у { $struck } из его клеток, а нужно у трёх
outcome-castle-lacks = { $stands }; хватило бы ещё одной фишки на любой из клеток { $cells }
no-turns = судить нечего: в файле нет раздела `turns`; добавьте, например, `turns: [{"{"}side: красно-чёрные{"}"}]`
no-turns-plain = судить нечего: никто не ходил

## One piece's fate

why-when = { $turn ->
    [0] если { $side } закончат ходы в начальной позиции
   *[other] на { $turn }-м ходу партии (ходят { $side })
  }
why-movers = { $piece } на { $cell } — своя, { $when }
why-falls = { $piece } на { $cell } убита { $when }
why-stands = { $piece } на { $cell } остаётся в игре { $when }
why-moved = фишка, названная по клетке { $from }, к концу ходов стоит на { $to }
why-pierced = её пробивает Таран из { $length } фишек ({ $aim }); ограждение { $depth ->
    [1] одинарное
   *[other] двойное
  }
why-killed = { $cell } убита двумя соседними фишками: { $a } и { $b }
why-killed-after-ram = { $cell } убита двумя фишками, { $a } и { $b }: они оказываются рядом, когда Таран продвинулся
why-busy = на { $cell } нападают { $attackers }, но каждый участвует лишь в одной паре, и свободных не хватает; уже убиты: { $kills }
why-spared = { $cell } можно было убить (нападают { $attackers }), но игрок решил её оставить: снимать необязательно
why-declined = Таран из { $length } фишек ({ $aim }) может ударить, но в этот раз не бьёт: бить необязательно
why-overlap = Таран { $aim } не бьёт: у него общая фишка с уже ударившим Тараном { $other }
why-no-ram = ряд { $aim } — не Таран: { $reason }
why-ram-short = он короче нужного на { $short }: в нём { $length } { $length ->
    [one] фишка
    [few] фишки
   *[other] фишек
  }, а для { $depth ->
    [1] одинарного
   *[other] двойного
  } ограждения нужно { $needed }
why-behind-ram = она стоит позади Тарана { $aim } и остаётся на месте: продвигаются только передние { $length }
why-in-ram = она входит в Таран из { $length } фишек ({ $aim }), который пробивает { $pierced } и продвигается на { $advance }
why-kills = она одна из двух фишек ({ $a } и { $b }), убивающих { $victim }
why-neighbour = по соседству: { $reason }
why-safe = рядом стоят враги { $enemies }, но убивает только тот, кто ходит: до их броска она цела
why-besieges = она стоит у вражеского Замка, но он не окружён: под ударом пар { $struck } из 4 клеток (фишек вокруг: { $besiegers }), а нужно 3
why-takes-castle = она одна из { $besiegers } фишек, окруживших Замок: под ударом { $struck } из 4 его клеток
why-held-at-ends = ряд { $line } зажат только с концов, фишками { $a } и { $b }, а так никого не убить: каждой фишке в нём нужны свои двое нападающих
why-castle-taken = Замок, который защищают { $side }, окружён на { $turn }-м ходу партии
why-castle-holds = Замок, который защищают { $side }, не взят { $turn ->
    [0] в начальной позиции
   *[other] на { $turn }-м ходу партии
  }
why-castle-count = вражеских фишек рядом: { $besiegers }; клеток Замка под ударом пары: { $struck } из 4, а для победы нужно 3
why-castle-cell-struck = у { $cell } есть пара: { $a } и { $b }
why-castle-cell-one = у { $cell } только один нападающий, { $attacker }
why-castle-cell-free = у { $cell } нет нападающих
why-castle-waits = этих фишек достаточно, но Замок будет взят, только когда свой ход партии закончат { $side }
why-castle-pass = этих фишек достаточно, но сторона пропускает ход, а при пропуске не побеждают
why-castle-would-fall = при прочтении castle: { $value } Замок был бы взят
why-castle-would-hold = при прочтении castle: { $value } Замок устоял бы
why-no-contact = ни она, ни её ряд не касаются врага, поэтому она никого не убивает и не входит в Таран
why-pass = сторона пропускает ход, а при пропуске никого не снимают
why-stopped = нарушено правило, поэтому никого не снимают: { $reason }
why-otherwise-falls = при прочтении { $reading }: { $value } она была бы убита
why-otherwise-stands = при прочтении { $reading }: { $value } она осталась бы в игре

## Threats and plans


## What nobody saw

unseen-route = путь идёт через { $cells }, а этих клеток никто не видел; пройти можно, только если они были пусты
unseen-named = в ходе партии названы клетки { $cells }, а что там стояло, никто не видел
unseen-line = ряд { $aim } уходит за край, на виду { $pieces }; это Таран, если на { $cells } стоят { $side }
unseen-wall = клеток { $cells } перед Тараном { $aim } никто не видел, так что глубина ограждения неизвестна
unseen-attackers = у фишки близ края может быть ещё один нападающий: клеток { $cells } никто не видел
unseen-contour = замкнули ли { $side } Контур, зависит от клеток { $cells }, которых никто не видел
unseen-castle = Замок окружён, если осаждающие стоят и на { $cells }, а этих клеток никто не видел
unseen-crossing = фишки могли уйти за край или прийти из-за него через { $cells }, а этих клеток никто не видел
unseen-ram = из-за края мог прийти Таран, с клеток { $cells }, которых никто не видел
unseen-but = если судить по видимым фишкам, { $seen }. Однако { $doubt }
unseen-friends = это могли бы сделать фишки из-за края, с { $cells } или дальше
unseen-edge = фишки на { $cells }, которых никто не видел, могли бы изменить, кто убит у края; сомнение снимется, если назвать в ходе партии Тараны и снятые фишки
unseen-more = других таких мест: { $count }
unseen-widen = для верности расширьте окно: перепишите со стола и эти клетки
unseen-if-empty = если невидимые клетки были пусты: { $what }
unseen-unknown = неизвестно ({ $rule }): { $doubt }
unseen-unknown-plain = неизвестно: { $doubt }
unseen-fragment = это лишь часть стола, и учтены только записанные фишки
unseen-windows-differ = две позиции показывают разные части доски; что видно лишь на одной из них, считается неизменным
