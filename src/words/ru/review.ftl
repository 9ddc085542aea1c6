review-missed-win = упущена победа: { $deed }, а бросок давал { $budget }
review-handed-over = соперник может победить: { $win }
review-defence = можно было защититься за { $steps }; { $left }
review-win-instead = этого не случилось бы, если бы игрок не упустил победу
review-no-defence = с этим броском не найдено хода, который оставил бы сопернику меньше шансов
review-kills-left = можно было снять ещё { $cells }, то есть при тех же перемещениях всего { $possible } { $possible ->
    [one] фишку
    [few] фишки
   *[other] фишек
  }, а не { $removed }
review-open = ход { $turn } не разобран: известна только позиция после него, и пока неясно, можно ли прийти к ней по правилам
review-nothing = не найдено ни ошибок, ни упущенных или подаренных побед, ни разомкнутых Контуров, ни неснятых фишек
review-army = { $side } — { $count }
review-armies = фишек { $before }; { $after }
review-armies-before = до хода { $turn }: { $armies }
review-armies-after = после хода { $turn }: { $armies }
review-heading = { $turn }. Осталось фишек: { $armies }
review-no-turns = ходов, сделанных по правилам, нет; добавьте их в `turns` или оцените позицию командой `batog threat`
review-could-have = Вместо { $turn ->
    [one] { $turn }-го хода
    [few] { $turn }-го хода
    [many] { $turn }-го хода
   *[other] хода { $turn }
  }. Ходят { $side }
review-could-follow = После { $turn ->
    [one] { $turn }-го хода
    [few] { $turn }-го хода
    [many] { $turn }-го хода
   *[other] хода { $turn }
  }. Ходят { $side }
review-no-turn-shown = разобрать можно только ход, сделанный по правилам; выберите такой ход
review-left-out = не разбирались пробные ходы, ходы с нарушением и ходы, перемещения которых неизвестны: { $count ->
    [1] ход
   *[other] ходы
  } { $turns }
review-scope = каждый ход сравнивается с ходом компьютера при том же броске, с учётом одного ответа соперника. Под ударом считается столько фишек, сколько соперник может убить в ответ в среднем по 36 броскам
review-as-played = сыгранный ход { $outlook }
review-no-better = ход компьютера { $outlook }
review-better = есть ход лучше, за { $steps }: он { $outlook }
review-better-safe = { $better }; победить в ответ соперник не может
review-better-leaves = { $better }; на победу у соперника остаётся { $chance }
review-marks = { $side }: { $counts }
review-no-marks = { $side }: без замечаний
outlook = { $kills ->
    [0] никого не убивает
    [one] убивает { $kills } фишку
    [few] убивает { $kills } фишки
   *[other] убивает { $kills } фишек
  } и { $losses ->
    [0] никого не оставляет под ударом
    [one] оставляет под ударом примерно { $losses } фишку
    [few] оставляет под ударом примерно { $losses } фишки
   *[other] оставляет под ударом примерно { $losses } фишек
  }
judgement-inaccuracy = неточность
judgement-mistake = ошибка
judgement-blunder = зевок
count-inaccuracy = { $count } { $count ->
    [one] неточность
    [few] неточности
   *[other] неточностей
  }
count-mistake = { $count } { $count ->
    [one] ошибка
    [few] ошибки
   *[other] ошибок
  }
count-blunder = { $count } { $count ->
    [one] зевок
    [few] зевка
   *[other] зевков
  }
fault-win = { $mark }: упущена победа
fault-chances = { $mark }: шансы соперника на победу растут на { $count } из 36
fault-pieces = { $mark }: обходится примерно в { $count } { $count ->
    [one] фишку
    [few] фишки
   *[other] фишек
  }
graph = ход партии
graph-armies = фишек на доске
graph-danger = опасность: шансы проиграть в ответ, из 36
graph-marks = { $marks }
graph-mark = { $sign } { $mark }
graph-turn = ход
missed-title = { $game }, ход { $turn }
missed-ask-win = победите за один ход
missed-ask-defend = не дайте сопернику победить ни при каком броске
missed-ask-kill = убейте не меньше { $count } { $count ->
    [one] фишки
    [few] фишек
   *[other] фишек
  }
missed-ask-both = { missed-ask-kill } и { missed-ask-defend }
missed-as-played = так сыграли в партии
missed-needs-folder = для --exercises нужна папка, а не стандартный вывод; например, --exercises задачи
missed-kept = { $path } уже существует и отличается, поэтому остался как был; чтобы записать задачу заново, удалите его
missed-unclear = { $count ->
    [1] из хода { $turns } задачи не вышло
   *[other] из ходов { $turns } задач не вышло
  }: там достаточно было встать надёжнее, а такой ответ нельзя проверить
missed-none = замечаний нет, поэтому задачи не записаны
review-picture-played = сыгранный ход
review-picture-better = более сильный ход
review-wins = сыгранный ход приносит победу
missed-house-rule = в этой партии { $answers }
review-defence-is-better = предложенный ход от этого защищает
