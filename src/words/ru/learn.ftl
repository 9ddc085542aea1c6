
## The task

learn-turn-of = ход { $number } из { $count }
learn-turn-again = снова ваш ход, { $number }-й из { $count }
learn-new-roll = этот бросок даёт { $steps }
learn-side = ваши фишки — { $side }
learn-aim = цель — { $goals }
learn-aim-of-turn = цель этого хода — { $goals }
learn-goal-win = победить
learn-goal-castle = окружить Замок
learn-goal-closed = { $whose ->
    [own] замкнуть свой Контур
   *[enemy] оставить Контур соперника замкнутым
  }
learn-goal-open = { $whose ->
    [own] оставить свой Контур разомкнутым
   *[enemy] разомкнуть Контур соперника
  }
learn-goal-kill = убить { $cells }
learn-goal-count = убить хотя бы { $count } { $count ->
    [one] фишку
    [few] фишки
   *[other] фишек
  }
learn-goal-occupy = занять { $count ->
    [1] нужную клетку
   *[other] нужные клетки
  }
learn-goal-defend = не дать сопернику победить даже за 120 шагов
learn-goal-defend-castle = не дать окружить свой Замок даже за 120 шагов
learn-goals = { $first } и { $second }
learn-hint-pieces = ходите фишками, обведёнными зелёным: { $cells }. Вторая подсказка покажет куда
learn-hint-places = фишки должны встать на зелёные клетки: { $cells }
learn-hint-no-moves = двигать фишки не нужно

## The verdict

learn-right = верно!
learn-other-way = у автора другое решение; его покажет кнопка «{ page-show-answer }»
learn-authors-way = автор ставит фишки иначе и поясняет так:
learn-line-left = автор играет иначе, поэтому на этом задача заканчивается. Продолжение покажет кнопка «{ page-show-answer }»
learn-mistake = это ошибка
learn-not-yet = пока нет
learn-not-moved = вы ещё не передвинули ни одной фишки
learn-miss-win = этот ход не приносит победы
learn-miss-closed = { $whose ->
    [own] ваш Контур
   *[enemy] Контур соперника
  } разомкнут, проход показан на доске
learn-miss-open = { $whose ->
    [own] ваш Контур
   *[enemy] Контур соперника
  } по-прежнему замкнут
learn-miss-kill = ещё не убиты: { $cells }
learn-miss-count = убито фишек: { $removed }, а нужно { $count }
learn-miss-defend = соперник всё ещё может победить
learn-miss-occupy = { $count ->
    [1] на нужной клетке нет вашей фишки
   *[other] занято нужных клеток: { $held } из { $count }
  }
learn-win-left-castle = вот как: он окружает ваш Замок за { $steps }
learn-win-left-ram = при этом его Таран пробивает { $cells }
learn-win-left-annihilation = вот как: он убивает все ваши фишки за { $steps }
learn-short-siege = углов Замка, у которых стоят ваши пары: { $struck }, а нужно три
learn-few-besiegers = ваших фишек возле Замка: { $count }, а нужно шесть
learn-only-a-part = на этой доске только часть партии, и у соперника есть другие фишки. Поэтому убить всех, кого видно, — ещё не победа
learn-no-ram = ряд { $line } — не Таран
learn-line-short = в нём { $length } фишек, а для { $depth ->
    [1] одинарного
   *[other] двойного
  } ограждения нужно { $needed }
learn-line-broken = он разорван: { $count ->
    [1] клетка { $cells } пуста
   *[other] клетки { $cells } пусты
  }
learn-line-apart = его голова на { $head } не касается врага на { $target }
learn-line-aimless = ни один его конец не упирается во врага
learn-ram-held = Таран { $line } готов, но его удар не включён. Чтобы включить, дважды нажмите на голову Тарана
learn-ram-overlaps = у Тарана { $line } общая фишка с другим Тараном, поэтому бьёт только один из них
learn-busy = { $cell } остаётся в живых: ваша фишка на { $attacker } уже занята в паре, которая убивает { $victim }. За ход фишка участвует только в одной паре
learn-spared = у { $cell } двое нападающих, но нажатие на неё её пощадило. Нажмите на неё ещё раз
learn-reply = соперник отвечает
learn-reply-pass = соперник пропускает ход
learn-reply-kills = вы теряете { $count ->
    [1] фишку
   *[other] фишки
  } на { $cells }
learn-lost-castle = ваш Замок окружён, вы проиграли
learn-lost-annihilation = все ваши фишки убиты, вы проиграли

## The turns of an answer

learn-your-turn = ваш ход
learn-role-solution = решение
learn-role-reply = ход соперника
learn-role-sequel = следующий ход
learn-role-alternative = другое решение
learn-role-mistake = ошибка
learn-role-refutation = ответ на ошибку
learn-role-aside = вариант

## A question that cannot be played

learn-flaw-no-moves = в ходе с вопросом нет перемещений, так что искать нечего
learn-flaw-illegal = ход с вопросом нарушает правила, а варианта без нарушения у него нет
learn-flaw-only-mistakes = ход с вопросом помечен как ошибка, а верного варианта у него нет
learn-flaw-beyond-roll = на решение нужно { $steps }, а бросок в вопросе даёт { $budget }
learn-flaw-not-played = до хода с вопросом игра не доходит: один из прежних ходов нарушает правила
