
## The task

learn-turn-of = ход { $number } из { $count }
learn-turn-again = снова ваш ход, { $number }-й из { $count }
learn-side = ваши фишки — { $side }
learn-aim = цель — { $goals }
learn-aim-of-turn = цель этого хода — { $goals }
learn-goal-win = победить
learn-goal-closed = добиться, чтобы { $side } замкнули Контур
learn-goal-open = добиться, чтобы { $side } остались с разомкнутым Контуром
learn-goal-kill = убить { $cells }
learn-goal-count = убить хотя бы { $count } { $count ->
    [one] фишку
    [few] фишки
   *[other] фишек
  }
learn-goal-defend = не дать сопернику победить ни при каком броске
learn-hint-pieces = ходите фишками, обведёнными зелёным: { $cells }. Вторая подсказка покажет куда
learn-hint-places = фишки должны встать на зелёные клетки: { $cells }
learn-hint-no-moves = двигать фишки не нужно

## The verdict

learn-right = верно!
learn-other-way = у автора другое решение; его покажет кнопка «{ page-show-answer }»
learn-line-left = автор играет иначе, поэтому на этом задача заканчивается. Продолжение покажет кнопка «{ page-show-answer }»
learn-mistake = это ошибка
learn-not-yet = пока нет
learn-not-moved = вы ещё не передвинули ни одной фишки
learn-miss-win = этот ход не приносит победы
learn-miss-closed = { $side } не замкнули Контур, брешь показана на доске
learn-miss-open = { $side } остаются за замкнутым Контуром
learn-miss-kill = ещё не убиты: { $cells }
learn-miss-count = убито фишек: { $removed }, а нужно { $count }
learn-miss-defend = соперник всё ещё может победить
learn-miss-occupy = { $count ->
    [1] на нужной клетке нет вашей фишки
   *[other] занято нужных клеток: { $held } из { $count }
  }
learn-win-left-castle = на доске показано как: он окружает ваш Замок за { $steps }
learn-win-left-annihilation = на доске показано как: он убивает все ваши фишки за { $steps }
learn-short-siege = ваших фишек у Замка: { $besiegers }. Его клеток, у которых стоит пара: { $struck } из 4, а нужно 3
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
learn-ram-held = Таран { $line } готов, но удар отменён. Чтобы он ударил, дважды нажмите на его голову
learn-ram-overlaps = у Тарана { $line } общая фишка с другим Тараном, поэтому бьёт только один из них
learn-busy = { $cell } остаётся в живых: ваша фишка на { $attacker } уже занята в паре, которая убивает { $victim }. За ход фишка участвует только в одной паре
learn-spared = у { $cell } двое нападающих, но нажатие на неё её пощадило. Нажмите на неё ещё раз
learn-reply = соперник отвечает
learn-reply-pass = соперник пропускает ход
learn-reply-kills = соперник отвечает и убивает { $cells }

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
