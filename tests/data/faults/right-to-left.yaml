# Right: the first letter is at the right and Arabic is joined, or a warning as for a missing glyph.
title: "אבג"
caption: "سلام"
board: {size: 3x2}
position: {red: a1}
