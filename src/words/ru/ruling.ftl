## Disputes

both = { $first }, а { $second }
as-well = { $first }; { $second }
setting = { $reading }: { $value }
answer-with-setting = { $answer } [{ $setting }]
dispute-no-turn = решения пока нет: позиция есть, а хода, который нужно разобрать, нет
dispute-add-turn = укажите позицию после хода ключом --reach. Чтобы узнать, кто будет убит, если сторона ударит сейчас, допишите `turns: [{"{"}side: красно-чёрные{"}"}]` с названием этой стороны
dispute-choose-turn = выберите один из записанных ходов ключом --turn
dispute-needs-turn = укажите перемещения этого хода или позицию после него и спросите ещё раз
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
foul-left-standing = ход { $turn } нарушает правила, а здесь игра идёт от позиции после него. Чтобы выполнить решение, сначала поправьте её на вкладке «Расстановка»
played-on-unknown = неизвестно, был ли ход { $turn } сделан по правилам: { $doubt }. Игра продолжилась
dispute-undecided = ответа нет: поиск оказался слишком долгим и был прерван
dispute-one-question = всё зависит от одного вопроса. { $question }
dispute-questions = исход зависит от { $count } { $count ->
    [one] вопроса
   *[other] вопросов
  }, и прежде всего от этого. { $question }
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
outcome-also-falls = в отличие от нашего выбора, { $count ->
    [1] снята
   *[other] сняты
  } ещё и { $cells }
outcome-survives = в отличие от нашего выбора, { $cells } { $count ->
    [1] остаётся
   *[other] остаются
  } в игре
outcome-ram-slides = ряд { $cells } из { $length } фишек бьёт { $direction } как Таран, и его голова встаёт на { $cell }
outcome-ram-stays = ряд { $cells } из { $length } фишек остаётся на месте и Тараном не бьёт
outcome-no-ram = Таран ({ $aim }) не бьёт
dispute-if-default = наш выбор: { $condition }
dispute-if = если { $condition }
dispute-more = не показано исходов: { $count }; решите один из вопросов через --rule ИМЯ=ЗНАЧЕНИЕ или посмотрите все через --json
dispute-more-plain = не показано исходов: { $count }
dispute-agreed = уже решено в файле или ключом --rule ({ $settings })
dispute-agreed-on-page = уже решено: { $answers }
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
outcome-was-spared = фишку на { $cell } можно было снять ещё на ходу { $turn }, но тогда её оставили
dispute-other-rival = { $condition }: { $what }
dispute-needs-side = по двум позициям не видно, кто ходил; укажите --side красно-чёрные или --side серебристо-золотые
dispute-settled-legal = спор решён: при любом прочтении правил нарушения нет
dispute-settled-but-stop = спор решён: при любом прочтении правил нарушения нет и убиты те же фишки. Открыт лишь вопрос, где остановится Таран
dispute-settled-illegal = спор решён: при любом прочтении правил это нарушение
dispute-ours-legal = нарушения нет { $word }: { $rules }
dispute-ours-illegal = это нарушение { $word }: { $rules }
dispute-by-assumption = по нашему допущению, которого в тексте правил нет
dispute-by-reading = по нашему толкованию, а не по прямым словам правил
dispute-by-assumption-and-reading = по нашему допущению и толкованию, а не по прямым словам правил

## Doubtful cells

dispute-unsure = спор не решён: всё зависит от { $count ->
    [1] клетки, которая могла быть прочитана
   *[other] клеток, которые могли быть прочитаны
  } неверно. Посмотрите ещё раз на { $places }
unsure-before = { $cells } до хода
unsure-after = { $cells } после хода
unsure-before-turn = { $cells } до хода { $turn }
unsure-after-turn = { $cells } после хода { $turn }
unsure-seeming = если верить записи, { $seen }. Пока клетки не проверены, никто не обвиняется
unsure-if-right = если клетки прочитаны верно, то { $what }
unsure-harmless = сомнение насчёт { $cells } решения не меняет, если только фишки там не появлялись и не пропадали
unsure-unchecked = сомнительные клетки взяты такими, как прочитаны: { $cells }

## Putting an illegal turn right

foul-too = ещё одно { $foul }
redress-more-faults = нарушения есть и на { $cells }
redress-count = шаги по порядку: { $sum }, а выпало { $budget }; лишних шагов: { $over }
redress-count-of-found = взяты кратчайшие из найденных нами путей; { $count }
redress-nothing-stands = ни одну часть хода нельзя признать законной, поэтому все фишки возвращаются туда, где стояли до него
redress-cut = остальная часть хода не разобрана: поиск оказался слишком долгим и был прерван
redress-way-back = с { $from } на { $to }
redress-undone = { $count ->
    [1] фишка возвращается
   *[other] фишки возвращаются
  } { $ways }
redress-steps-left = после этого в запасе { $steps }, и их можно сделать заново
redress-returned = { $cells } { $count ->
    [1] возвращается
   *[other] возвращаются
  } на доску
redress-should-have-stayed = { $cells } следовало оставить на доске
redress-line-stays = ряд не продвигается: его голова остаётся на { $cell }
redress-mover-chooses = какую из фишек с общими нападающими вернуть, выбирает ходивший
redress-stands = остаётся в силе: { $what }
redress-ram = Таран с головой на { $head } снимает { $pierced } и доходит до { $cell }
redress-kills = { $cells } { $count ->
    [1] законно снята парой
   *[other] законно сняты парами
  }
redress-nobody-falls = никто не убит
redress-moves-stand = перемещения остаются в силе, никто не убит
redress-other-moves-stand = остальные перемещения остаются в силе, никто не убит
redress-unjudged = не разобраны, потому что зависят от клеток, которых никто не видел: { $cells }

## What a ruling rests on

grounds-choice-heading = почему мы выбрали так
grounds-stated-heading = что говорят правила
grounds-ours-heading = что добавили мы
grounds-ours = { $rule }. { $reason }
grounds-lesser = в мелких вопросах мы считаем так: { $answers }
grounds-if = если { $condition }, то { $what }
grounds-no-ram = ни один Таран не продвигается
grounds-stops = { $count ->
    [1] голова встаёт
   *[other] головы встают
  } на { $cells }, а не на { $usual }
grounds-stays-off = законно { $count ->
    [1] снята
   *[other] сняты
  } и { $cells }
grounds-back-too = { $count ->
    [1] возвращается
   *[other] возвращаются
  } и { $cells }
grounds-standing-pair = в абзаце 7 пару подводят к жертве, но правило в абзаце 8 не говорит, когда это нужно сделать, поэтому у нас убивает и пара, стоявшая раньше
grounds-count = шаги по порядку: { $sum }
grounds-no-penalty = наказаний в правилах нет, поэтому мы отменяем только то, что их нарушает
grounds-moves-are-over = фишки снимают, только когда перемещения окончены (абзац 7), так что доходить оставшимися шагами уже нельзя
grounds-dashes = на доске — перемещения, как они были сделаны; лишние шаги показаны пунктиром
grounds-step = шаг — это то, что в правилах названо «ходом»: одна фишка на одну клетку; ходом мы зовём всё, что сделано за один бросок
