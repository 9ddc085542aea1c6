untitled = Позиция в игре «Батог»
opening-position = Начальная позиция
status-turn = Очередь { $turn } · { $side }
status-pass = Очередь { $turn } · { $side }: пропуск
status-what-if = А если так? · { $side }
counter = ходов: { $steps }
counter-of = { $steps } / { $budget } ходов
panel-before = Ходы сделаны
panel-after = Убитые сняты
panel-after-rams = После удара
panel-threat = Если ходят { $side }
legend-route = путь фишки
legend-ram = Таран из { $length } фишек
legend-declined = Таран из { $length } фишек не бьёт
legend-pierced = { $count ->
    [one] пробита
    [few] пробиты
   *[other] пробито
  } { $count } { $count ->
    [one] фишка
    [few] фишки
   *[other] фишек
  }
legend-killed = { $count ->
    [one] убита
    [few] убиты
   *[other] убито
  } { $count ->
    [1] парой
   *[other] парами
  } { $count } { $count ->
    [one] фишка
    [few] фишки
   *[other] фишек
  }
legend-spared = { $count ->
    [one] оставлена
    [few] оставлены
   *[other] оставлено
  } { $count } { $count ->
    [one] фишка
    [few] фишки
   *[other] фишек
  }
legend-removed = снята с доски
legend-struck = под ударом { $count } { $count ->
    [one] клетка
    [few] клетки
   *[other] клеток
  } Замка
taken-back = возвращаем как было
narrate-ram = Таран из { $length } фишек против { $depth ->
    [1] одинарной
   *[other] двойной
  } стены
narrate-kill = пара { $a } и { $b } убивает { $victim }
narrate-removed = с доски { $count ->
    [one] уходит
    [few] уходят
   *[other] уходят
  } { $count } { $count ->
    [one] фишка
    [few] фишки
   *[other] фишек
  }
narrate-struck = клеток Замка под ударом пары: { $count }
describe-board = доска { $cols } на { $rows }
describe-castle = Замок на { $range } защищают { $side }

## The page

book-title = «Батог» в рисунках
book-contents = Содержание
book-figure = Рис. { $number }.
book-first = В начало
book-back = Назад
book-play = Пуск или пауза
book-next = Вперёд
book-last = В конец
book-slider = Момент анимации
book-still = Рисунок
