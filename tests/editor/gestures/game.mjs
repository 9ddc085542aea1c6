// The game that the gestures change, and a reader of it that shares nothing with Batog's own.
import { createRequire } from "node:module";
import { isDeepStrictEqual } from "node:util";
import { inRepository } from "../programs.mjs";

const yaml = createRequire(inRepository(".ci/"))("js-yaml");

export const GAME = `# Remark 1.
title: Title0
board: {size: 8x12}
position:   # Remark 2.
  red: b2 d2
  black: f2 g3
  silver: b11 d11
  gold: f11 g10
caption: {en: The start., ru: Начало.}

turns:
  # Remark 3.
  - side: red-black
    roll: [2, 3]   # Remark 4.
    caption: Red steps up.
    moves: [b2-b3, {move: d2-d3, caption: And again.}]
    marks: [{label: b3, text: first}]
  - roll: [1, 4]
    caption:
      en: "Silver: an answer."   # Remark 5.
      ru: Серебристые отвечают.
    moves:
      - b11-b10   # Remark 6.
    variations:
      # Remark 7.
      - caption: Gold could go.
        turns:
          - {roll: [1, 4], moves: [f11-f10], caption: It goes.}   # Remark 8.
  - roll: [6, 1]
    moves: [f2-f3]
    result: {caption: Nobody falls.}
# Remark 9.
`;

export const COLUMNS = [..."abcdefgh"];
/** Each side moves in its own rows and is painted in one more, so nobody is ever killed or blocked. */
export const SIDES = {
  "red-black": { colours: ["red", "black"], rows: [1, 2, 3, 4], paintedRow: 5 },
  "silver-gold": { colours: ["silver", "gold"], rows: [9, 10, 11, 12], paintedRow: 8 },
};

export const commentsOf = (text) => text.match(/# Remark \d+\./g) ?? [];
export const squeezed = (words) => words.trim().replace(/\s+/g, " ");
export const columnOf = (cell) => COLUMNS.indexOf(cell[0]);
export const rowOf = (cell) => Number(cell.slice(1));

/** The cells of a list such as `a1 c1:d2`. */
function cellsOf(written) {
  const cells = [];
  for (const range of [written].flat().join(" ").match(/\S+/g) ?? []) {
    const [from, to = from] = range.split(":");
    for (const column of COLUMNS.slice(columnOf(from), columnOf(to) + 1)) {
      for (let row = rowOf(from); row <= rowOf(to); row++) cells.push(column + row);
    }
  }
  return cells;
}

/**
 * What a text says, whatever its layout: facts with names such as `2a.1 roll`.
 * Words are named after their box in Tell, as in `2 caption-en`.
 */
export class Game {
  facts = new Map();
  /** The addresses of the turns, in the file's order. */
  turns = [];
  /** The addresses of the turns that have none after them. */
  lineEnds = [];
  /** For each address, the colour on each cell once that turn's moves are made. */
  tables = new Map();

  constructor(text) {
    const { position, turns, title, ...rest } = yaml.load(text);
    const table = {};
    for (const [colour, cells] of Object.entries(position)) {
      for (const cell of cellsOf(cells)) table[cell] = colour;
    }
    this.tables.set("0", table);
    this.facts.set("0 position", table);
    this.#readWords("0 title", title);
    this.#readTurn("0", rest);
    this.#readLine("", turns, table);
  }

  /** The names of the facts that are not the same in another game. */
  differences(other) {
    const names = new Set([...this.facts.keys(), ...other.facts.keys()]);
    return [...names].filter((name) => !isDeepStrictEqual(this.facts.get(name), other.facts.get(name)));
  }

  moves = (turn) => this.facts.get(`${turn} moves`) ?? [];
  marks = (turn) => this.facts.get(`${turn} marks`) ?? [];
  roll = (turn) => this.facts.get(`${turn} roll`);

  #readLine(prefix, turns, start) {
    let table = start;
    for (const [index, { variations = [], ...turn }] of turns.map((each) => each ?? {}).entries()) {
      const address = prefix + (index + 1);
      this.turns.push(address);
      if (index === turns.length - 1) this.lineEnds.push(address);
      this.#readTurn(address, turn);
      this.tables.set(address, this.#played(table, this.moves(address)));
      for (const [order, variation] of variations.entries()) {
        const line = `${address}${String.fromCharCode(97 + order)}.`;
        this.#readWords(`${line}1 variation`, variation.caption);
        this.#readLine(line, variation.turns, table);
      }
      if (!turn.undo) table = this.tables.get(address);
    }
  }

  #played(before, moves) {
    const table = { ...before };
    for (const move of moves) {
      const cells = move.match(/[a-h]\d+/g);
      const colour = table[cells[0]];
      delete table[cells[0]];
      table[cells.at(-1)] = colour;
    }
    return table;
  }

  #readTurn(address, { caption, ask, result, moves = [], marks = [], ...rest }) {
    this.#readWords(`${address} caption`, caption);
    this.#readWords(`${address} ask`, ask);
    this.#readWords(`${address} result`, result?.caption);
    for (const [index, move] of moves.entries()) this.#readWords(`${address} move-${index}`, move.caption);
    for (const [index, mark] of marks.entries()) this.#readWords(`${address} label-${index}`, mark.text);
    if (moves.length)
      this.facts.set(
        `${address} moves`,
        moves.map((move) => move.move ?? move),
      );
    if (marks.length)
      this.facts.set(
        `${address} marks`,
        marks.map((mark) => JSON.stringify({ ...mark, text: undefined })),
      );
    for (const [key, value] of Object.entries(rest)) this.facts.set(`${address} ${key}`, value);
  }

  /** A text that names no language is Russian if its letters are. */
  #readWords(name, words = {}) {
    const byLanguage = typeof words === "string" ? { [/[а-я]/i.test(words) ? "ru" : "en"]: words } : words;
    for (const [language, value] of Object.entries(byLanguage)) this.facts.set(`${name}-${language}`, squeezed(value));
  }
}
