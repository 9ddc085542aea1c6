// The page as a whole: its start, its language, its panes and the tools that are chosen.
import { state, update, updateActivity, updateDialog, updateIn } from "../state/store.js";
import { way } from "../way.js";
import { ask, currentWish } from "./ask.js";
import { call, callFiles } from "./core.js";
import { readProgress } from "./progress.js";
import { enqueue } from "./queue.js";
import { openAddress } from "./router.js";
import { sync } from "./saving.js";
import { refresh } from "./showing.js";
import { listFiles } from "./start.js";
import { unlessLocked } from "./unlock.js";

/** @import {TextKey} from "../api.js" */
/** @import {Language} from "../host.js" */
/** @import {State, Tools} from "../state/shape.js" */

const POLL_MS = 1000;

/** @param {Language} lang */
const setLanguage = (lang) =>
  enqueue(async () => {
    const answer = await call({ op: "language" }, { lang, text: "" });
    if (answer.op === "error") return;
    update({ lang, phrases: answer.phrases, templates: answer.templates });
    if (state.doc.name) await refresh();
  });

/** Whatever is on the screen is said again in the other language. */
export async function switchLanguage() {
  const lang = state.lang === "en" ? "ru" : "en";
  const wish = currentWish();
  way.keepLanguage(lang);
  await setLanguage(lang);
  if (wish) ask(wish);
  if (state.saving.failure) sync();
  if (state.dialog?.kind === "start") updateDialog("start", await listFiles());
}

export async function startPage() {
  const answer = await callFiles({ op: "list" });
  const listing = answer.op === "list" ? answer : null;
  if (listing) update({ folder: listing.folder });
  const lang = listing?.lang ?? way.language() ?? navigator.language;
  await setLanguage(lang.startsWith("ru") ? "ru" : "en");
  readProgress();
  await openAddress(listing?.start);
  update({ isStarted: state.templates.length > 0 });
  setInterval(sync, POLL_MS);
}

/** @param {keyof State["panes"]} pane */
export const togglePane = (pane) => updateIn("panes", { [pane]: !state.panes[pane] });

/** The text has every answer in it. */
export const toggleYaml = () => (state.panes.yaml ? togglePane("yaml") : unlessLocked(() => togglePane("yaml")));

export const closeMenu = () => updateIn("panes", { menu: false });

/** @param {Partial<Tools>} tools */
export const chooseTools = (tools) => updateIn("tools", tools);

/** @param {TextKey} moment */
export const chooseMoment = (moment) => updateActivity("tell", { moment });
