# Right: marks of different colours stay distinguishable (greys, hatching or dashes), or a warning says that they do not.
board: {size: 6x3}
position: {red: a1}
marks:
  - {area: a3:c3, colour: blue}
  - {area: d3:f3, colour: yellow}
  - {circle: c1, colour: red}
  - {circle: e1, colour: green}
