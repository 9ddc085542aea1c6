# Right: the circled pieces b3 and d1 stand out at a glance.
board: {size: 5x3}
position: {red: a1:e1, black: a3:e3}
marks: [{circle: b3}, {circle: d1}]
