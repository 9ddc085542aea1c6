// Shows the turn or an answer on the board, and zooms to what matters in it.
import { followsAction, isTooSmall, isZoomed, lookAt, setGrid, whenZoomed, zoomIn } from "./camera.js";
import { byId } from "./dom.js";
import { onChange, played, state, tableAfter } from "./state.js";
import { showPhoto } from "./underlay.js";
import { t } from "./words.js";

const zoomButton = byId("zoom");
/** @type {import("./api.js").Picture | null} */
let shown = null;
/** The file, the turn and the answer that the zoom was last chosen for. @type {unknown[]} */
let subject = [];

/** At all of it, if that leaves the cells large enough. */
function lookAtAction() {
  for (const range of shown?.action ?? []) {
    lookAt(range);
    if (!isTooSmall()) return;
  }
}

export function toggleZoom() {
  if (isZoomed()) return lookAt(null);
  lookAtAction();
  if (!isZoomed()) zoomIn();
}

function nameZoomButton() {
  zoomButton.setAttribute("aria-pressed", String(isZoomed()));
  zoomButton.title = t(isZoomed() ? "zoom-whole" : "zoom-action");
  zoomButton.setAttribute("aria-label", zoomButton.title);
}

zoomButton.onclick = toggleZoom;
whenZoomed(nameZoomButton);
onChange(() => {
  byId("board").classList.toggle("stale", Boolean(state.error));
  nameZoomButton();
  const picture = state.picture ?? tableAfter() ?? played()?.picture;
  if (!state.view) {
    byId("picture").replaceChildren();
    [shown, subject] = [null, []];
  }
  if (!picture) return;
  if (picture.svg !== shown?.svg) {
    byId("picture").innerHTML = picture.svg;
    // A screen reader would take it for the board's name.
    document.querySelector("#picture title")?.remove();
    setGrid(picture.grid);
  }
  shown = picture;
  showPhoto();
  // An edit leaves the zoom alone, so that the board never moves under a finger.
  const [isOpening, isOtherTurn, isNewAnswer] = [!subject.length, subject[0] !== state.turn, state.picture && subject[1] !== state.picture];
  subject = [state.turn, state.picture];
  if (isOpening) lookAt(null);
  const isCalledFor = isOpening ? state.view?.isFragment && isTooSmall() : isNewAnswer && (isTooSmall() || isZoomed());
  if (isCalledFor || (isOtherTurn && followsAction() && played()?.moves.length)) lookAtAction();
});
