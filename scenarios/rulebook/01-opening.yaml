title: {en: The opening position, ru: Начальная расстановка}
caption:
  en: Each colour fills one camp. Red and black play together against silver and gold. A side wins by surrounding the other's castle, or by removing its whole army.
  ru: Каждый цвет занимает свой лагерь. Красные и чёрные вместе играют против серебристых и золотых. Побеждает тот, кто окружит чужой Замок или снимет с доски всё чужое войско.
board: war-of-the-roses
position: start
marks:
  - {label: m4, text: {en: red-black's castle, ru: Замок красно-чёрных}}
  - {label: m23, text: {en: silver-gold's castle, ru: Замок серебристо-золотых}}
  - {label: d8, text: {en: red camp, ru: лагерь красных}}
  - {label: v8, text: {en: black camp, ru: лагерь чёрных}}
  - {label: d19, text: {en: silver camp, ru: лагерь серебристых}}
  - {label: v19, text: {en: gold camp, ru: лагерь золотых}}
