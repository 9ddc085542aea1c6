// All that the page knows. No part of it is changed in place: an action puts a new one there.
import type {
  Address,
  Bilingual,
  Colour,
  Level,
  Line,
  Palette,
  Picture,
  ReviewedTurn,
  Revision,
  Side,
  Template,
  TextKey,
  TurnView,
} from "../api.js";
import type { Answer, Failure, Language } from "../host.js";
import type { Camera } from "../lib/camera.js";
import type { Range } from "../lib/cells.js";
import type { Opponent } from "../lib/opponents.js";
import type { Framing, Share } from "../lib/perspective.js";
import type { Progress } from "../lib/progress.js";
import type { LeftWork, StoredWords } from "../lib/storage.js";

export type State = Readonly<{
  lang: Language;
  phrases: Record<string, string | undefined>;
  templates: Template[];
  /** Tells these files from those of the same names elsewhere. */
  folder: string;
  isStarted: boolean;
  /** How many tasks are in the queue. */
  queued: number;
  /** Stands for the file, link or photo that the router is fetching. */
  opening: string | null;
  doc: Doc;
  saving: Saving;
  activity: Activity;
  /** What the learner has done, by the id of each exercise. */
  progress: Readonly<Record<string, Progress | undefined>>;
  pointing: Pointing;
  camera: Readonly<Omit<Camera, "grid">>;
  album: Album;
  tools: Tools;
  panes: Readonly<{ yaml: boolean; turns: boolean; menu: boolean }>;
  dialog: Dialog | null;
  /** The animation in the board's place. It has no reel while that is being made. */
  screen: Readonly<{ reel: Answer<"reel"> | null }> | null;
  notice: Notice | null;
}>;

/** The open file. */
export type Doc = Readonly<{
  /** Tells this opening from any other, in any tab. To rename a file is not to open it. */
  id: string;
  /** Empty while no file is open. */
  name: string;
  /** Where a file that is not kept yet came from, as the address says it. It is kept once it is changed. */
  origin: Record<string, string> | null;
  text: string;
  /** The last text that could be read. It stays on the board while there is an `error`. */
  readable: string;
  view: TurnView | null;
  error: Failure | null;
  turn: Address;
  /** The turn to which the tasks in the queue lead; null in it if the core has yet to say which. */
  ahead: Readonly<{ turn: Address | null }> | null;
  /** What is typed in Tell, and still in the queue. */
  typing: TypedWords[];
  /** What was typed in Tell, and could not be put into `text`. */
  unwritten: Words[];
  /** The view that was shown when those were last tried. */
  triedAt: TurnView | null;
  /** What is typed in the YAML pane and still in the queue, with the text that it was typed over. */
  typedYaml: Readonly<{ base: string; text: string }> | null;
  past: Step[];
  future: Step[];
  /** The tag of the last step, while more typing still belongs to it. */
  openTag: string;
  /** The questions that have been solved in this opening, or whose answers were asked for. */
  answered: Address[];
  /** The user has asked for the tabs that show every answer. */
  isUnlocked: boolean;
  /** Null unless it is a game against the computer. */
  opponent: Opponent | null;
  review: Review | null;
}>;

/** The core's last word on the whole game, for this text and language. */
export type Review = Readonly<{
  text: string;
  lang: Language;
  answer: Answer<"review"> | Failure;
  /** Every turn that has been reviewed, in whichever version of the text. */
  known: ReviewedTurn[];
}>;

export type Words = Readonly<
  StoredWords & {
    /** Stays the same for as long as one box has words that are not written. */
    id: string;
    /** Their turn or their label is no longer in the file. */
    isAstray?: boolean;
    /** What somebody else has written in their place since. */
    theirs?: string;
  }
>;
/** While their turn is null, they are for whichever turn `ahead` leads to. */
export type TypedWords = Omit<Words, "turn"> & Readonly<{ turn: Address | null; ahead?: Doc["ahead"] }>;

/** One thing that the user did. */
export type Step = TextStep | WordsStep;
export type TextStep = Readonly<{ kind: "text"; id: string; tag: string; before: Version; after: Version }>;
export type Version = Readonly<{ text: string; turn: Address; wasShown: boolean }>;
/** It changed the unwritten words with these ids. `words` is what they were on the other side of it. */
export type WordsStep = Readonly<{ kind: "words"; ids: string[]; words: Words[] }>;

export type Saving = Readonly<{
  /** What the file holds. For one with an `origin`, the text that needs no keeping, if any. */
  stored: Revision;
  /** Another version, which cannot be merged with ours. */
  conflict: Revision | null;
  failure: Failure | null;
  /** What other tabs, or earlier visits, could not save. */
  left: LeftWork[];
  /** What a save has changed beyond the text. */
  remark: Bilingual | null;
  /** The bars that the user has closed. */
  closed: string[];
}>;

/** What the user is doing, with all that belongs to it alone. Its kind is its tab. */
export type Activity = SettingUp | Playing | Telling | Asking | Learning;
export type SettingUp = Readonly<{
  kind: "setup";
  /** The cell that the panel asks about. */
  focus: string;
  /** The file as it would be with a table after one more turn. It is written only once the user changes that. */
  preview: Readonly<{ base: string; text: string; view: TurnView }> | null;
}>;
export type Playing = Readonly<{ kind: "play"; reply: Reply | null }>;
/** The computer's turn, for as long as it lasts. While it glides, the board has the picture from before it. */
export type Reply = Readonly<
  { stage: "thinking" | "showing" } | { stage: "gliding"; picture: Picture; glides: Glide[] }
>;
/** One move, by its corners, with its times in milliseconds. */
export type Glide = Readonly<{ way: string[]; delay: number; duration: number }>;
export type Telling = Readonly<{ kind: "tell"; moment: TextKey }>;
export type Asking = Readonly<{
  kind: "ask";
  /** What was asked. Where the user has chosen no place or roll, the core does. */
  wish: Wish | null;
  answer: Answer<"ask"> | Failure | null;
  /** Which of the answer's pictures is on the board. */
  picture: number;
}>;
export type QuestionKind = "explain" | "dispute" | "threat" | "kill" | "most" | "defend" | "best" | "review";
export type Wish = Readonly<{ kind: QuestionKind; cell?: string; place?: Answer<"ask">["place"]; roll?: number }>;
export type Learning = Readonly<{
  kind: "learn";
  /** The turn's words and pictures, or its question. Null until the core has given them. */
  telling: Answer<"learn"> | null;
  /** What was said of the learner's turn before this one. */
  praise: Line[];
  attempt: Attempt | null;
  /** A hint, or the verdict on the attempt. */
  remark: Answer<"learn"> | null;
  /** The author's answer, while it is shown. */
  answer: Answer<"learn"> | null;
  /** Which of their pictures is on the board. Null shows the attempt. */
  picture: number | null;
  hints: number;
}>;
/** The learner's own turn, in a scenario of its own, with what came before each of its changes. */
export type Attempt = Readonly<{ step: Address; text: string; view: TurnView; before: Attempt | null }>;

export type Pointing = Readonly<{
  cursor: string;
  isByKeyboard: boolean;
  gesture: Gesture | null;
  /** What was tapped or selected, and waits for the next tap. */
  hand: Hand | null;
  /** Where the piece on `from` may be put down. */
  reach: Readonly<{ from: string; cells: string[] }> | null;
  /** The very move that the core would record if the gesture ended on `to`. */
  preview: (Answer<"preview"> & Readonly<{ to: string }>) | null;
}>;
export type GestureKind = "look" | "ask" | "proof" | "paint" | "camp" | "mark" | "piece" | "selection" | "line";
export type Gesture = Readonly<{
  id: string;
  kind: GestureKind;
  from: string;
  to: string;
  /** Every cell that it has crossed. */
  trail: string[];
  /** It stays drawn until its edit has landed. */
  isEnded: boolean;
}>;
export type Hand = Readonly<
  { kind: "piece"; cell: string } | { kind: "selecting"; corner: string | null } | { kind: "line"; range: Range }
>;

/** The photos of the open file. They live in this page's memory alone. */
export type Album = Readonly<{
  shots: ReadShot[];
  /** One whose colours are being pointed out. It waits while another tab is open. */
  sampling: Readonly<{ shot: Shot; wanted: Colour[]; samples: [Colour, string][] }> | null;
  palette: Palette | null;
}>;
export type Photo = Readonly<{ canvas: HTMLCanvasElement; base64: string; isAfter: boolean }>;
export type Shot = Photo & Readonly<{ framing: Framing; seen: Answer<"photo"> }>;
export type ReadShot = Shot &
  Readonly<{
    turn: Address;
    haveBothMoved: boolean;
    /** The id of the step that wrote it into the file. */
    step: string | null;
  }>;

/** Choices that outlast a change of tab or file. */
export type Tools = Readonly<{
  brush: string;
  isCamp: boolean;
  pen: string;
  colour: string;
  label: string;
  question: QuestionKind;
  /** For the next game against the computer: its level, and the side that the user plays. */
  level: Level;
  side: Side;
  format: ExportFormat;
  /** By the names of the form's fields. An empty value leaves the file's own choice. */
  exportOptions: Record<string, string | undefined>;
  /** The photo that is being chosen shows the table after a turn. */
  isPhotoAfter: boolean;
}>;
export type ExportFormat = "gif" | "png" | "svg" | "pdf" | "mp4" | "yaml";

export type Dialog = StartDialog | ExportDialog | FramerDialog;
export type StartDialog = Readonly<{
  kind: "start";
  files: string[];
  /** Those that have work which was never saved. */
  withWork: string[];
  /** The file whose buttons are shown. */
  unfolded: string;
  /** A file that was asked for and is missing. It may lie in a folder, as no typed name can. */
  missing: string;
  complaint: string;
  /** The boards of the starters, as SVG. */
  thumbnails: Record<string, string | undefined>;
  /** A phone's Back then goes further back, instead of closing it. */
  isInHistory: boolean;
  /** The learner has come from the course's last exercise. */
  isAfterCourse: boolean;
}>;
export type ExportDialog = Readonly<{
  kind: "export";
  isWorking: boolean;
  status: string;
  /** It is shown for as long as the options stay. */
  made: Made | null;
  link: string;
  /** Where a link to a file with a question opens, if the user has chosen. */
  opensAt: "question" | "turn" | null;
  /** What a learner will be set. */
  posed: Answer<"learn"> | null;
}>;
export type Made = Readonly<{ file: File; warnings: string[] }>;
export type FramerDialog = Readonly<{
  kind: "framer";
  photo: Photo;
  /** As the four lists have them: the first column and row, then the last. */
  limits: number[];
  points: Share[];
  /** The handle under the magnifying glass. */
  magnified: number | null;
  isWorking: boolean;
  complaint: string;
}>;

export type Notice = Readonly<{ words: string; choices: Choice[] }>;
/** Its id names its phrase. */
export type Choice = Readonly<{ id: string; act: () => unknown }>;
