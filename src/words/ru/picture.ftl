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
status-resume = ▶▶ Снова партия, как она шла
status-graded = { $heading } · { $grade }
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
legend-ram-any = Таран и его длина
legend-advance = на столько продвинулся Таран
legend-declined = Таран из { $length } фишек не бьёт
legend-declined-any = Таран, который не бьёт
legend-stopped = ряд из { $length } { $length ->
    [one] фишки
   *[other] фишек
  } бить не может
legend-stopped-any = ряд, который не может бить
legend-depth = ограждение в { $depth } { $depth ->
    [one] ряд
    [few] ряда
   *[other] рядов
  }
legend-depth-any = ряды ограждения по счёту
legend-foul = так нельзя
legend-stays = фишка остаётся на месте
legend-pierced = { $count ->
    [1] одна фишка пробита Тараном
    [one] { $count } фишка пробита Тараном
    [few] { $count } фишки пробиты Тараном
   *[other] { $count } фишек пробиты Тараном
  }
legend-pierced-any = фишка пробита Тараном
legend-killed = { $count ->
    [1] одна фишка убита парой
    [one] { $count } фишка убита парами
    [few] { $count } фишки убиты парами
   *[other] { $count } фишек убиты парами
  }
legend-killed-any = фишка убита парой
legend-spared = { $count ->
    [1] одна фишка оставлена в игре
    [one] { $count } фишка оставлена в игре
    [few] { $count } фишки оставлены в игре
   *[other] { $count } фишек оставлены в игре
  }
legend-spared-any = фишка оставлена в игре
legend-removed = { $count ->
    [1] одна фишка снята
    [one] { $count } фишка снята
    [few] { $count } фишки сняты
   *[other] { $count } фишек сняты
  }
legend-removed-any = фишка снята
legend-tray = { $count ->
    [1] одна фишка снята и лежит под доской
    [one] { $count } фишка снята и лежит под доской
    [few] { $count } фишки сняты и лежат под доской
   *[other] { $count } фишек сняты и лежат под доской
  }
legend-tray-any = снятые фишки лежат под доской
legend-struck = { $count ->
    [1] пара бьёт по одной клетке
    [2] пары бьют по двум клеткам
    [3] пары бьют по трём клеткам
    [4] пары бьют по всем четырём клеткам
   *[other] пары бьют по { $count } клеткам
  } Замка
legend-struck-any = клетка Замка, по которой бьёт пара
legend-contour = замкнутый Контур
legend-gap = путь через брешь
legend-disputed = при нашем выборе судьба этой фишки иная
legend-back = { $count ->
    [1] одну фишку
    [one] { $count } фишку
    [few] { $count } фишки
   *[other] { $count } фишек
  } вернуть на доску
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
narrate-kill-unnamed = пара убивает фишку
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

