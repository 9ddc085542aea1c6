untitled = Позиция в игре «Батог»
opening-position = Начальная позиция
position-alone = Позиция
position-new = новая позиция
armies = Фишек на доске:
position-before = Перед { $turn ->
    [one] { $turn }-м ходом
    [few] { $turn }-м ходом
    [many] { $turn }-м ходом
   *[other] ходом { $turn }
  }
status-turn = Ход { $turn } · { $side }
status-only-turn = Ходят { $side }
status-to-move = Ходят { $side }
status-pass = Ход { $turn } · { $side } пропускают
status-variation = Вариант { $turn } · { $side }
status-variation-pass = Вариант { $turn } · { $side } пропускают ход
status-fork = Вариант { $variation }
status-rewind = ◀◀ Назад, к ходу { $turn }
variation-begins = так можно было сыграть вместо { $turn ->
    [one] { $turn }-го хода
    [few] { $turn }-го хода
    [many] { $turn }-го хода
   *[other] хода { $turn }
  }
variation-ends = фишки вернулись на свои места
status-what-if = А если так? Ходят { $side }
counter = шагов: { $steps }
counter-of = { $steps } из { $budget } шагов
panel-before = До снятия
panel-after = После снятия
panel-after-rams = После снятия
panel-threat = Если ходят { $side }
legend-route = путь фишки
legend-ribbon = общий путь { $count ->
    [2] двух фишек
    [3] трёх фишек
    [4] четырёх фишек
    [5] пяти фишек
    [6] шести фишек
    [7] семи фишек
    [8] восьми фишек
    [9] девяти фишек
    [one] { $count } фишки
   *[other] { $count } фишек
  } (×{ $count })
legend-ribbon-any = общий путь нескольких фишек
move-of-one = с { $from } на { $to }, { $steps }
move-of-many = { $pieces }, { $steps }
legend-ram = Таран из { $length } фишек
legend-declined = Таран из { $length } фишек не бьёт
legend-pierced = пробито Тараном фишек: { $count }
legend-pierced-any = фишка пробита Тараном
legend-killed = убито фишек: { $count }
legend-killed-any = фишка убита парой
legend-spared = оставлено в игре фишек: { $count }
legend-spared-any = фишка оставлена в игре
legend-removed = снято фишек: { $count }
legend-removed-any = фишка снята
legend-tray = снято фишек: { $count } ({ $count ->
    [1] лежит
   *[other] лежат
  } под доской)
legend-tray-any = снятые фишки лежат под доской
legend-struck = клеток Замка под ударом: { $count }
legend-struck-any = пара бьёт по Замку
legend-contour = замкнутый Контур
legend-gap = путь через брешь
legend-disputed = при нашем выборе судьба этой фишки иная
legend-back = вернуть на доску: { $count }
legend-back-any = вернуть на доску
legend-unsure = эта клетка могла быть прочитана неверно
legend-unseen = важная клетка, которой никто не видел
legend-changed = фишка ушла или пришла
legend-lacking = ещё одна фишка здесь дала бы победу
position-reset = перед этим ходом позиция задана заново — так, как фишки стояли на столе
taken-back = возвращаем как было
grade-good = ✓ Верно
grade-mistake = ✗ Ошибка
countdown = Ответ через { $left }  { $dots }
narrate-rams = { $count ->
    [1] Таран из
    [2] два Тарана по
    [one] { $count } Таран по
    [few] { $count } Тарана по
   *[other] { $count } Таранов по
  } { $length } фишек против { $depth ->
    [1] одинарного
   *[other] двойного
  } ограждения
narrate-kill = фишки { $a } и { $b } убивают { $victim }
narrate-kills = пары убивают { $count } { $count ->
    [one] вражескую фишку
    [few] вражеские фишки
   *[other] вражеских фишек
  }
narrate-removed = с доски { $count ->
    [one] уходит
   *[other] уходят
  } { $count } { $count ->
    [one] фишка
    [few] фишки
   *[other] фишек
  }
narrate-found-moves = путь не записан; один из возможных
narrate-struck = пары бьют по { $count } { $count ->
    [one] клетке
   *[other] клеткам
  } Замка
describe-board = доска { $cols } на { $rows }
describe-castle = Замок на { $range } защищают { $side }
describe-move = перемещение { $number }: { $ways }, { $steps }
describe-circle = кружком отмечено: { $cells }
describe-cross = крестом отмечено: { $cells }
describe-area = закрашена область { $cells }
describe-arrow = стрелка идёт так: { $way }
describe-label = надпись на { $cell }: { $text }
describe-closed = отмечен замкнутый Контур, который держат { $side }
describe-open = стрелка ведёт в брешь, которую оставили { $side }

## The page

