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
    [one] ход
    [few] хода
   *[other] ходов
  }
piece-on = { $piece } на { $cell }
army = { $colour } ({ $count }): { $cells }
level-error = ошибка
level-warning = предупреждение
level-illegal = нарушение
level-failed = не сошлось
level-note = примечание

## A turn

turn-line = ход партии { $turn }, { $side }: { $play }
turn-label = ход партии { $turn }, { $side }
variation-line = вариант { $variation }, вместо хода партии { $turn }:
turn-pass = пропуск
turn-no-budget = невозможный бросок
turn-dice = выпало { $a } и { $b }; { $steps } из { $budget } ходов
turn-sum = выпало { $sum }; { $steps } из { $budget } ходов
turn-no-roll = { $steps }; { $sum ->
    [2] хватит любого броска
    [12] нужно выбросить 12
   *[other] нужно выбросить не меньше { $sum }
  }
turn-taken-back = это была проба, она отменена
ram-fires = Таран из { $length } фишек ({ $aim }) пробивает { $pierced } и продвигается на { $advance }
kill = { $victim } (фишками { $a } и { $b })
kills = убиты: { $kills }
rams-declined = не ударили Тараны: { $rams }
spared = оставлены на доске: { $cells }
victory-castle = побеждают { $side }: Замок окружён
victory-annihilation = побеждают { $side }: войско соперника уничтожено
turn-played-on = партию всё же продолжили
contour-closed = { $side } — замкнут
contour-open = { $side } — разомкнут
contours = Контур: { $first }, { $second }
contours-of-fragment = Контур, если считать только записанные фишки: { $first }, { $second }
miss-wrong-places = у Замка { $count } фишек ({ $cells }), но стоят они не там: для победы нужно по паре у трёх его клеток, а пары есть только у { $struck }; при прочтении castle: any-six это была бы победа
miss-one-short = чтобы окружить Замок, не хватает одной фишки; подойдёт любая из клеток: { $cells }
miss-more = похожих случаев ещё { $count }; о любой фишке расскажет `batog explain`
note-handful = если это лишь часть партии, добавьте `fragment: true`, и победы не будет: всё войско в файле — { $count } { $count ->
    [one] фишка
    [few] фишки
   *[other] фишек
  }
note-route = чтобы пройти туда кратчайшим свободным путём, напишите `{ $from } на { $to }`
note-play-on = если игроки продолжили, задайте в следующем ходе партии `position` — как тогда стояли фишки
note-expect-foul = чтобы записать нарушение, которое оставили в силе, добавьте к этому ходу партии `expect: {"{"}illegal: { $rule }{"}"}`
verdict-played-on = { $file }: нарушение на { $turn }-м ходу партии, как и ожидалось; партия проверена до конца
verdict-variations = { $file }: в основной партии всё в порядке, но есть ошибки в { $count ->
    [1] варианте { $variations }
   *[other] вариантах { $variations }
  }
note-tie = убитых можно было выбрать по-разному; по умолчанию сняты { $cells }, другой выбор задаёт `remove`
note-standing-ram = стоявший ряд ({ $aim }) по умолчанию сработал как Таран, хотя ходили другие фишки; удержать его можно строкой `rams: none`
note-other-roll = здесь { $steps }, а бросок в заменяемом ходе партии давал только { $budget }: нужен бросок крупнее
note-other-reading = это допустимо при прочтении { $reading }: { $value } (см. `batog dispute { $file }`)
note-fixed-reading = это допустимо при прочтении { $reading }: { $value }, но файл или --rule задаёт другое
note-rule-source = источник правила { $rule }: { $tag } (см. `batog rules { $rule }`)
note-unplayed = здесь разбор остановлен; не проверено ходов партии: { $count }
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
verdict-illegal = { $file }: нарушение на { $turn }-м ходу партии
verdict-illegal-as-expected = { $file }: нарушение на { $turn }-м ходу партии, как и ожидалось

## Broken rules

foul = нарушение ({ $rule }): { $reason }
foul-plain = так нельзя: { $reason }
illegal-game-over = игра окончена: { $side } уже победили
illegal-turn-order = { $side } только что ходили; теперь ходят { $other }
illegal-dice = на кубиках не может выпасть { $a } и { $b }; на каждом от 1 до 6
illegal-roll = два кубика не дают { $number }; их сумма — от 2 до 12, а ходов — от 20 до 120 целыми десятками
illegal-no-piece = на { $cell } нет фишки, ходить нечем
illegal-enemy-piece = { $piece } на { $cell } чужая; ходить можно только своими
illegal-no-piece-in = у ходящей стороны нет фишек в { $range }
illegal-orthogonal-step = с { $from } на { $to } напрямую не пройти, ходят только по горизонтали или вертикали
illegal-occupied = на пути стоит { $piece } { $cell }; ни встать на неё, ни перепрыгнуть нельзя
illegal-castle-cell = { $cell } — клетка Замка, фишки туда не заходят
illegal-village-cell = { $cell } — клетка деревни, фишки туда не заходят
illegal-edge = на { $cell } доска кончается; уйти за край нельзя
illegal-no-route = по свободным клеткам до { $cell } не дойти
illegal-budget = с этим перемещением выходит { $needed } { $needed ->
    [one] ход
    [few] хода
   *[other] ходов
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
illegal-ram-line = этот ряд стоял ещё до броска, а при таком прочтении правил Таран нужно выстроить
illegal-ram-target = Контур соперника разомкнут, а при таком прочтении правил таранить можно только замкнутый
illegal-ram-overlap = у Таранов { $aim } и { $earlier } общая фишка { $cell }; ударить может только один
illegal-one-kill-each = у { $cells } общие нападающие, а каждый участвует лишь в одной паре: снять можно только { $possible } из { $listed }
illegal-enemy-moved = { $piece } на { $cell } раньше там не стояла, а ходить можно только своими
illegal-army-changed = { $colour } — было { $before }, стало { $after }, а в свой ход партии сторона не теряет и не получает фишек
illegal-piece-missing = пропала фишка с { $cell }: { $count }
illegal-piece-added = фишка на { $cell } лишняя: { $count }
illegal-jammed = фишкам не разойтись, чтобы попасть на { $cell }
illegal-too-far = на это нужно самое меньшее { $steps }, а бросок даёт { $budget }
illegal-ram-advance = Таран { $aim } из { $length } фишек встал бы на { $cells }, но на { $cell } всё иначе
no-pair-empty = на { $cell } нет фишки, снимать нечего
no-pair-own = на { $cell } своя фишка; снимают только чужие
no-pair-corner = { $a } и { $b } стоят у { $cell } углом, а при таком прочтении правил нужно встать с противоположных сторон
no-pair-none = рядом с { $cell } нет нападающих, а нужны двое
no-pair-diagonal = { $cell } соседствует с нападающими только по диагонали ({ $diagonal }), а это не в счёт; нужны двое рядом
no-pair-one = у { $cell } только один нападающий, { $attacker }, а нужны двое
no-pair-one-diagonal = у { $cell } только один нападающий, { $attacker }; нужны двое, а соседи по диагонали ({ $diagonal }) не в счёт

## Expectations

expect-steps = ожидалось ходов: { $expected }, а сделано { $found }
expect-removed = ожидалось снять: { $expected }; снято на деле: { $found }
expect-removed-count = ожидалось снятых фишек: { $expected }, а снято { $found }
expect-spared = ожидалось оставить: { $expected }; оставлено на деле: { $found }
expect-rams = ожидались Тараны: { $expected }; ударили на деле: { $found }
expect-winner = ожидаемый победитель — { $expected }, а на деле — { $found }
expect-contour-closed = ожидалось, что { $side } замкнут Контур, но он разомкнут; брешь покажет пометка `contour`
expect-contour-open = ожидалось, что { $side } оставят Контур разомкнутым, но он замкнут
expect-illegal = ожидалось нарушение { $expected }, но всё сыграно по правилам
expect-other-rule = ожидалось нарушение { $expected }, а нарушено { $found }
expect-position = позиция другая. Не хватает: { $missing }. Лишние: { $extra }
reach-differs = записанные ходы не приводят к позиции «после»; возможна ли она вообще, покажет разбор спора. Не хватает: { $missing }. Лишние: { $extra }
