# Right: a footnote's sign differs from every label that the author wrote.
board: {size: 4x4}
position: {red: a1:d4}
marks:
  - {label: a1, text: 1}
  - {label: d4, text: 2}
  - {label: b2, text: weak link}
  - {label: c3, text: strong link}
