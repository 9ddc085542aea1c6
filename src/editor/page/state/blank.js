// What each part of the state begins as.

/** @import {Activity, Album, Doc, Pointing, Saving, State} from "./shape.js" */

/** In the order of their tabs. @type {{[Kind in Activity["kind"]]: Extract<Activity, {kind: Kind}>}} */
export const ACTIVITIES = {
  setup: { kind: "setup", focus: "", preview: null },
  play: { kind: "play", reply: null },
  tell: { kind: "tell", moment: "caption" },
  ask: { kind: "ask", wish: null, answer: null, picture: 0 },
  learn: {
    kind: "learn",
    telling: null,
    praise: [],
    attempt: null,
    remark: null,
    answer: null,
    picture: null,
    hints: 0,
  },
};

/** @type {Doc} */
export const NO_DOC = {
  id: "",
  name: "",
  origin: null,
  text: "",
  readable: "",
  view: null,
  error: null,
  turn: 0,
  ahead: null,
  typing: [],
  unwritten: [],
  triedAt: null,
  typedYaml: null,
  past: [],
  future: [],
  openTag: "",
  answered: [],
  isUnlocked: false,
  opponent: null,
  review: null,
};

/** @type {Saving} */
export const NOTHING_TO_SAVE = {
  stored: { text: "", version: null },
  conflict: null,
  failure: null,
  left: [],
  remark: null,
  closed: [],
};

/** @type {Omit<Pointing, "cursor" | "isByKeyboard">} */
export const EMPTY_HANDED = { gesture: null, hand: null, reach: null, preview: null };

/** @type {Album} */
export const NO_PHOTOS = { shots: [], sampling: null, palette: null };

/** @type {State} */
export const FIRST_STATE = {
  lang: "en",
  phrases: {},
  templates: [],
  folder: "browser",
  isStarted: false,
  queued: 0,
  opening: null,
  doc: NO_DOC,
  saving: NOTHING_TO_SAVE,
  activity: ACTIVITIES.setup,
  progress: {},
  pointing: { ...EMPTY_HANDED, cursor: "a1", isByKeyboard: false },
  camera: { screen: { width: 1, height: 1 }, aim: null },
  album: NO_PHOTOS,
  tools: {
    brush: "red",
    isCamp: false,
    pen: "arrow",
    colour: "",
    label: "",
    question: "explain",
    level: 1,
    side: "red-black",
    format: "gif",
    exportOptions: {},
    isPhotoAfter: false,
  },
  panes: { yaml: false, turns: false, menu: false },
  dialog: null,
  screen: null,
  notice: null,
};
