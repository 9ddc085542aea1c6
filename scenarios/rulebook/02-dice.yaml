title: {en: One roll for all the pieces, ru: Один бросок на все фишки}
board: {size: 12x9}
position: {red: b2 d2, black: h2 k2}
turns:
  - roll: [1, 2]
    caption:
      en: "The sum of the dice times ten is the number of steps: here 30. Share them as you like: 12, 8, 5 and 3 make 28. The last two may go unused."
      ru: "Сумма на кубиках, умноженная на десять, — это число шагов: здесь 30. Делить их можно как угодно: 12, 8, 5 и 3 дают 28. Оставшиеся два тратить не обязательно."
    moves: [b2-b8-h8, d2-d6-h6, h2-h4-e4, k2-k5]
    expect: {steps: 28, removed: 0}
