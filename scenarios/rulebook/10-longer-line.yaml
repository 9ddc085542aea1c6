title: {en: A longer line, ru: Колонна длиннее Тарана}
board: {size: 7x14}
position: {silver: a13:g13, black: d1:d11 f10}
turns:
  - roll: [1, 1]
    caption:
      en: Twelve pieces stand in line, but a single wall takes only nine. The front nine advance and the last three stay.
      ru: В колонне двенадцать фишек, но на одинарное ограждение нужно девять. Передние девять идут вперёд, задние три остаются.
    moves: [f10-f12-d12]
    expect: {steps: 4, removed: d13, position: {silver: a13:c13 e13:g13, black: d1:d3 d5:d13}}
