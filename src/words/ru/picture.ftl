untitled = Позиция в игре «Батог»
opening-position = Начальная позиция
position-before = Перед { $turn }-м ходом партии
status-turn = { $turn }. Ходят { $side }
status-only-turn = Ходят { $side }
status-to-move = Ходят { $side }
status-pass = { $turn }. Пропускают ход { $side }
status-variation = Вариант { $turn }. Ходят { $side }
status-variation-pass = Вариант { $turn }. Пропускают ход { $side }
status-fork = Вариант { $variation }
status-rewind = ◀◀ Назад, к ходу партии { $turn }
variation-begins = так могло бы пойти вместо хода партии { $turn }
variation-ends = фишки вернулись на свои места
status-what-if = А если так? Ходят { $side }
counter = ходов: { $steps }
counter-of = { $steps } из { $budget } ходов
panel-before = Ходы сделаны
panel-after = Убитые сняты
panel-after-rams = После удара
panel-threat = Если ходят { $side }
legend-route = путь фишки
legend-ribbon = ×{ $count }: столько фишек идёт одним путём
move-of-one = с { $from } на { $to }, { $steps }
move-of-many = { $pieces }, { $steps }
legend-ram = Таран из { $length } фишек
legend-declined = Таран из { $length } фишек не бьёт
legend-pierced = { $count } { $count ->
    [one] пробита
    [few] пробиты
   *[other] пробито
  } Тараном
legend-pierced-any = пробита Тараном
legend-killed = { $count ->
    [1] убита двумя фишками
   *[other] убито { $count }, каждая двумя фишками
  }
legend-killed-any = убита парой
legend-spared = { $count } { $count ->
    [one] оставлена
    [few] оставлены
   *[other] оставлено
  } на доске
legend-spared-any = оставлена в игре
legend-removed = { $count } { $count ->
    [one] снята
    [few] сняты
   *[other] снято
  } с доски
legend-removed-any = снята
legend-tray = снято с доски: { $count }, { $count ->
    [1] она показана
   *[other] они показаны
  } внизу
legend-tray-any = снятые выложены под доской
legend-struck = { $count } { $count ->
    [one] пара бьёт
    [few] пары бьют
   *[other] пар бьют
  } по Замку
legend-struck-any = пара бьёт по Замку
legend-contour = замкнутый Контур
legend-gap = путь сквозь брешь в Контуре
legend-disputed = её судьба не та, что по умолчанию
legend-unseen = эту клетку никто не видел, а она важна
legend-changed = фишка ушла или пришла
legend-lacking = ещё одна фишка здесь дала бы победу
position-reset = перед этим ходом партии позиция задана заново — так, как фишки стояли на столе
taken-back = возвращаем как было
grade-good = ✓ Верно
grade-mistake = ✗ Ошибка
countdown = Ответ через { $left }  { $dots }
narrate-rams = { $count ->
    [1] Таран из
    [2] два Тарана по
    [few] { $count } Тарана по
   *[other] { $count } Таранов по
  } { $length } фишек против { $depth ->
    [1] одинарного
   *[other] двойного
  } ограждения
narrate-kill = фишка { $victim } убита двумя: { $a } и { $b }
narrate-kills = по две фишки на каждую из { $count } вражеских
narrate-removed = с доски { $count ->
    [one] уходит
    [few] уходят
   *[other] уходят
  } { $count } { $count ->
    [one] фишка
    [few] фишки
   *[other] фишек
  }
narrate-struck = клеток Замка под ударом двух фишек: { $count }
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

