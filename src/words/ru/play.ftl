## Names

side-red-black = красно-чёрные
side-silver-gold = серебристо-золотые
colour-red = красные
colour-black = чёрные
colour-silver = серебристые
colour-gold = золотые
piece-red = красная фишка
piece-black = чёрная фишка
piece-silver = серебристая фишка
piece-gold = золотая фишка
direction-up = вверх
direction-down = вниз
direction-left = влево
direction-right = вправо
aim = { $head } { $direction }
none = нет
nobody = никто
and-more = { $shown } и ещё { $more }
pieces = { $count } { $count ->
    [one] фишка
    [few] фишки
   *[other] фишек
  }
steps = { $steps } { $steps ->
    [one] шаг
    [few] шага
   *[other] шагов
  }
piece-on = { $piece } на { $cell }
army = { $colour } ({ $count }) — на { $cells }
level-error = ошибка
level-warning = предупреждение
level-illegal = нарушение
level-failed = не сошлось
level-note = примечание

## A turn

turn-line = ход { $turn }, { $side }: { $play }
turn-label = ход { $turn }, { $side }
variation-line = вариант { $variation }, вместо хода { $turn }:
turn-pass = пропуск
turn-no-budget = невозможный бросок
turn-dice = выпало { $a } и { $b }; { $steps } из { $budget } шагов
turn-sum = выпало { $sum }; { $steps } из { $budget } шагов
turn-no-roll = { $steps }; { $sum ->
    [2] хватит любого броска
    [12] нужно выбросить 12
   *[other] нужно выбросить не меньше { $sum }
  }
turn-taken-back = это была проба, она отменена
ram-fires = Таран из { $length } фишек ({ $aim }) пробивает { $pierced } и продвигается на { $advance } { $advance ->
    [one] клетку
    [few] клетки
   *[other] клеток
  }
kill = { $victim } (парой { $a } и { $b })
kills = убиты: { $kills }
rams-declined = не ударили Тараны: { $rams }
spared = оставлены на доске: { $cells }
victory-castle = побеждают { $side }: Замок окружён
victory-annihilation = побеждают { $side }: войско соперника уничтожено
turn-played-on = партию всё же продолжили
contour-closed = { $side } — замкнут
contour-open = { $side } — разомкнут
contours = Контуры: { $first }, { $second }
contours-of-fragment = Контуры, если считать только записанные фишки: { $first }, { $second }
miss-wrong-places = возле Замка { $count } фишек ({ $cells }), но стоят они не там — пары бьют лишь по { $struck } его { $struck ->
    [one] клетке
   *[other] клеткам
  }, а нужно по трём. При прочтении castle: any-six это была бы победа
miss-one-short = чтобы окружить Замок, не хватает одной фишки на любой из клеток { $cells }
miss-more = похожих случаев ещё { $count }; о любой фишке расскажет `batog explain`
note-handful = всё войско в файле — { $count } { $count ->
    [one] фишка
    [few] фишки
   *[other] фишек
  }; если это лишь часть доски, добавьте `fragment: true`, и победа не будет засчитана
note-handful-on-page = всё войско — { $pieces }. Если на столе есть и другие, откройте вкладку «{ page-mode-setup }» и отметьте «{ page-fragment }», и победа не будет засчитана
note-miscounted = у этой стороны в файле всего { $pieces }. Если это лишь часть доски, добавьте `fragment: true`: тогда фишка могла прийти извне или уйти
note-miscounted-on-page = у этой стороны здесь всего { $pieces }. Если на столе есть и другие, откройте вкладку «{ page-mode-setup }» и отметьте «{ page-fragment }»: тогда фишка могла прийти извне или уйти
note-found-moves = перемещений никто не записывал; это один из путей от позиции до хода к позиции после него
note-foul-not-proven = нарушение есть, только если верить записи; часть клеток сомнительна или не видна, поэтому `batog dispute` никого не обвиняет
turn-is-open = известна только позиция после этого хода, и пока неясно, можно ли прийти к ней по правилам
note-route = чтобы пройти туда кратчайшим свободным путём, напишите `{ $from } на { $to }`
note-play-on = если игроки продолжили партию, добавьте к следующему ходу `position` и укажите, как тогда стояли фишки
note-expect-foul = чтобы записать нарушение, которое оставили в силе, добавьте к этому ходу `expect: {"{"}illegal: { $rule }{"}"}`
verdict-played-on = { $file }: нарушение на { $turn }-м ходу, как и ожидалось; партия проверена до конца
verdict-variations = { $file }: в основной партии всё в порядке, но есть ошибки в { $count ->
    [1] варианте { $variations }
   *[other] вариантах { $variations }
  }
note-tie = убитых можно было выбрать по-разному; по умолчанию выбор пал на { $cells }, изменить его можно ключом `remove`
note-standing-ram = стоявший ряд ({ $aim }) по умолчанию сработал как Таран, хотя ходили другие фишки; отменить удар можно строкой `rams: none`
note-other-roll = на это нужно { $steps }, а в заменяемом ходе было только { $budget }, так что выбросить пришлось бы больше
note-other-reading = это допустимо при прочтении { $reading }: { $value } (см. `batog dispute { $file }`)
note-fixed-reading = это допустимо при прочтении { $reading }: { $value }, но файл или --rule задаёт другое
note-rule-source = источник правила { $rule } — { $tag } (см. `batog rules { $rule }`)
note-unplayed = здесь разбор остановлен; без проверки { $count ->
    [one] остался
    [few] остались
   *[other] осталось
  } { $count } { $count ->
    [one] ход
    [few] хода
   *[other] ходов
  }
verdict-legal = { $file }: всё по правилам
verdict-as-expected = { $file }: всё по правилам, ожидания сошлись
verdict-failed = { $file }: всё по правилам, но не { $count ->
    [one] сошлось
    [few] сошлись
   *[other] сошлось
  } { $count } { $count ->
    [one] ожидание
    [few] ожидания
   *[other] ожиданий
  }
verdict-illegal = { $file }: нарушение на { $turn }-м ходу
verdict-illegal-as-expected = { $file }: нарушение на { $turn }-м ходу, как и ожидалось

## Broken rules

foul = нарушение ({ $rule }): { $reason }
foul-plain = нарушение: { $reason }
illegal-game-over = игра окончена, { $side } уже победили
illegal-turn-order = { $side } только что ходили; теперь ходят { $other }
illegal-dice = на кубиках не может выпасть { $a } и { $b }; на каждом от 1 до 6
illegal-roll = два кубика не дают { $number }; их сумма — от 2 до 12, а шагов — от 20 до 120 целыми десятками
illegal-no-piece = на { $cell } нет фишки, ходить нечем
illegal-enemy-piece = { $piece } на { $cell } чужая; ходить можно только своими
illegal-no-piece-in = у ходящей стороны нет фишек в { $range }
illegal-orthogonal-step = с { $from } на { $to } напрямую не пройти, ходят только по горизонтали или вертикали
illegal-occupied = на пути стоит { $piece } { $cell }; ни встать на её клетку, ни перепрыгнуть через неё нельзя
illegal-castle-cell = { $cell } — клетка Замка, фишки туда не заходят
illegal-village-cell = { $cell } — клетка деревни, фишки туда не заходят
illegal-edge = на { $cell } доска кончается; уйти за край нельзя
illegal-no-route = по свободным клеткам до { $cell } не дойти
illegal-budget = с этим перемещением выходит { $needed } { $needed ->
    [one] шаг
    [few] шага
   *[other] шагов
  }, а можно только { $budget }
illegal-ram-head = на { $cell } нет своей фишки, которая была бы головой Тарана
illegal-ram-contact = голова Тарана ({ $aim }) не упирается во вражескую фишку
illegal-ram-depth = глубина этого ограждения — { $depth } { $depth ->
    [one] фишка
    [few] фишки
   *[other] фишек
  }; Таран пробивает одну или две, не больше
illegal-ram-length = в этом Таране { $length } { $length ->
    [one] фишка
    [few] фишки
   *[other] фишек
  }, а для { $depth ->
    [1] одинарного
   *[other] двойного
  } ограждения нужно { $needed }
illegal-ram-colours = в этом Таране два цвета, а при таком прочтении правил он должен быть одноцветным
illegal-ram-line = этот ряд стоял ещё до начала хода, а при таком прочтении правил Таран нужно выстроить
illegal-ram-target = Контур соперника разомкнут, а при таком прочтении правил таранить можно только замкнутый
illegal-ram-overlap = у двух Таранов ({ $aim } и { $earlier }) общая фишка { $cell }; ударить может только один
illegal-one-kill-each = у { $cells } общие нападающие, а каждый участвует лишь в одной паре, поэтому снять можно только { $possible } из { $listed }
illegal-enemy-moved = на { $cell } стоит { $piece }, которой там раньше не было, а двигать чужие фишки нельзя
illegal-army-changed = до хода { $colour } насчитывали { $before } { $before ->
    [one] фишку
    [few] фишки
   *[other] фишек
  }, а после — { $after }, хотя на своём ходу сторона не теряет и не получает фишек
illegal-piece-missing = пропала фишка с { $cell }; { $count }
illegal-piece-added = фишка на { $cell } лишняя; { $count }
illegal-jammed = фишкам не разойтись, чтобы попасть на { $cell }
illegal-too-far = на это нужно самое меньшее { $steps }, а бросок даёт { $budget }
illegal-ram-advance = Таран из { $length } фишек ({ $aim }) встал бы на { $cells }, но этому противоречит положение на { $cell }
no-pair-empty = на { $cell } нет фишки, снимать нечего
no-pair-own = на { $cell } своя фишка; снимают только чужие
no-pair-corner = { $a } и { $b } стоят у { $cell } углом, а при таком прочтении правил нужно встать с противоположных сторон
no-pair-none = рядом с { $cell } нет нападающих, а нужны двое
no-pair-diagonal = { $cell } соседствует с нападающими только по диагонали ({ $diagonal }), а это не в счёт; нужны двое рядом
no-pair-one = у { $cell } только один нападающий, { $attacker }, а нужны двое
no-pair-one-diagonal = у { $cell } только один нападающий, { $attacker }; нужны двое, а соседство по диагонали ({ $diagonal }) не в счёт

## Expectations

expect-steps = ожидалось, что шагов будет { $expected }, а сделано { $found }
expect-removed = снятые фишки не те. Ожидались: { $expected }. Сняты: { $found }
expect-removed-count = ожидалось, что снятых фишек будет { $expected }, а их { $found }
expect-spared = оставленные фишки не те. Ожидались: { $expected }. Оставлены: { $found }
expect-rams = Тараны не те. Ожидались: { $expected }. Ударили: { $found }
expect-winner = ожидаемый победитель — { $expected }, а на деле — { $found }
expect-contour-closed = ожидалось, что { $side } оставят Контур замкнутым, но он разомкнут; брешь покажет пометка `contour`
expect-contour-open = ожидалось, что { $side } оставят Контур разомкнутым, но он замкнут
expect-illegal = ожидалось нарушение правила { $expected }, но всё сыграно верно
expect-other-rule = ожидалось нарушение правила { $expected }, а нарушено правило { $found }
expect-position = позиция другая. Не хватает: { $missing }. Лишние: { $extra }
reach-other-victims = в записи хода сняты { $expected }, а в позиции после него нет { $found }
reach-untraced = программа не нашла перемещений, которые укладываются в бросок и ведут к позиции после хода, хотя они могут существовать; запишите их
reach-differs = записанные перемещения не приводят к позиции после хода; возможна ли она вообще, покажет разбор спора. Не хватает: { $missing }. Лишние: { $extra }
