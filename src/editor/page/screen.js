// Shows the animation in the board's place.
import { button, byId, make } from "./dom.js";
import { state, watch } from "./state.js";
import { t } from "./words.js";

const screen = byId("screen");
let stop = () => {};

export function closeScreen() {
  const hadFocus = screen.contains(document.activeElement);
  stop();
  stop = () => {};
  screen.hidden = true;
  screen.replaceChildren();
  byId("board").inert = false;
  if (hadFocus) byId("board").focus();
}

/** @param {Element[]} content @param {Element[]} controls */
export function openScreen(content, controls = [], onClose = () => {}) {
  closeScreen();
  stop = onClose;
  screen.append(...content, make("div", { className: "row" }, ...controls, button(t("back"), closeScreen, { id: "back" })));
  screen.hidden = false;
  byId("board").inert = true;
}

watch(() => [state.text, state.turn, state.mode, state.lang], closeScreen);
