// Joins the parts. A gesture calls an action, the action changes the state, and the state is drawn once a frame.
import { followUp } from "./actions/follow-ups.js";
import { startPage } from "./actions/page.js";
import { listenToControls } from "./input/controls.js";
import { listenToHandles } from "./input/handles.js";
import { listenToKeys } from "./input/keys.js";
import { listenToPointers } from "./input/pointer.js";
import { listenToWindow } from "./input/window.js";
import { subscribe } from "./state/store.js";
import { renderSoon } from "./view/render.js";

subscribe(renderSoon);
subscribe(followUp);
listenToControls();
listenToHandles();
listenToKeys();
listenToPointers();
listenToWindow();
startPage();
