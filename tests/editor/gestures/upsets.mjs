// What happens to the page from outside: another program, another tab, and a server that fails.
import assert from "node:assert/strict";
import { addMark } from "./edits.mjs";
import { squeezed } from "./game.mjs";
import { showTab, showTurn } from "./looks.mjs";
import { undo, undoWaitingWords } from "./undoing.mjs";
import { anotherBox, findBox, newWords, only, paste, write, writeInVain } from "./words.mjs";

const DAMAGE = "broken: [\n";

/** Another title and one more comment. The title shows in Tell, so a test can see that the page has noticed. */
function withOtherLines(trial, text) {
  return text.replace(/^title: .*/m, `# Remark ${trial.serial()}.\ntitle: Title${trial.serial()}`);
}

async function editOtherLines(trial) {
  await showTab(trial, "tell");
  const title = trial.shown.boxes["title-en"];
  await trial.step("change the title outside", () => trial.writeOutside(withOtherLines(trial, trial.text)), {
    effect: () => assert.notEqual(trial.shown.boxes["title-en"], title),
  });
}

/** Expects the words that wait in these tabs to reach the file. */
function arrivalOf(...tabs) {
  const words = new Map(tabs.flatMap((tab) => [...tab.waiting]));
  for (const tab of tabs) tab.waiting.clear();
  if (!words.size) return {};
  return {
    mayChange: only(...words.keys()),
    effect(after) {
      for (const [fact, value] of words) assert.equal(after.facts.get(fact), value, `${fact} is not in the file`);
    },
  };
}

// The ways in which words cannot be written for a while. `end` leaves `text` in the file, and lets the page go on.

const BROKEN_FILE = {
  async begin(trial) {
    trial.damage = DAMAGE;
    await trial.step("break the file outside", async () => {
      await trial.writeOutside(trial.text + DAMAGE);
      await trial.page.waitForSelector("#error");
    });
  },
  async end(trial, text) {
    trial.damage = "";
    await trial.writeOutside(text.replace(DAMAGE, ""));
    await trial.page.waitForSelector("#error", { state: "hidden" });
    if (await trial.page.isVisible("#yaml")) await trial.page.click("#toggle-yaml");
  },
};

const STOPPED_SERVER = {
  begin: (trial) => trial.step("stop the server", () => trial.session.stop()),
  async end(trial, text, { hasWork }) {
    const { hash } = new URL(trial.page.url());
    await trial.writeOutside(text);
    await trial.page.goto((await trial.session.restart()) + hash);
    if (hasWork) await trial.page.click("#rescue");
  },
};

const SUSPENDED_SERVER = {
  begin: (trial) => trial.step("suspend the server", async () => trial.session.signal("SIGSTOP")),
  async end(trial, text) {
    await trial.writeOutside(text);
    trial.session.signal("SIGCONT");
  },
};

/** Ends an outage, at times with other lines changed meanwhile. What waited in the tabs must then be in the file. */
async function recover(trial, outage, tabs = [trial.tab]) {
  const hasWork = tabs.some((tab) => tab.waiting.size);
  const text = trial.random.coin() ? withOtherLines(trial, trial.text) : trial.text;
  const name = `end the outage${text === trial.text ? "" : ", with the title changed outside"}`;
  await trial.step(name, () => outage.end(trial, text, { hasWork }), arrivalOf(...tabs));
  assert.ok(await trial.page.isHidden("#rescue"), "work that was saved or undone is still offered");
}

async function typeDuring(trial, outage) {
  const box = await findBox(trial);
  await outage.begin(trial);
  await writeInVain(trial, box);
  await recover(trial, outage);
}

async function undoDuring(trial, outage) {
  await write(trial, await findBox(trial));
  await outage.begin(trial);
  await writeInVain(trial, anotherBox(trial));
  await undoWaitingWords(trial);
  await recover(trial, outage);
}

/** The very words that the user is replacing are changed outside. Both versions are shown, and either can win. */
async function clashDuring(trial, outage) {
  const box = await findBox(trial);
  const fact = trial.tab.factOf(box);
  const stem = box.endsWith("ru") ? "Спор" : "Clash";
  const [old, mine, theirs] = ["old", "mine", "theirs"].map(() => stem + trial.serial());
  await write(trial, box, old);
  await outage.begin(trial);
  await writeInVain(trial, box, mine);
  const end = () => outage.end(trial, trial.text.replace(old, theirs), { hasWork: true });
  await trial.step(`end the outage, with ${fact} changed outside to ${theirs}`, end, {
    effect() {
      const { trouble } = trial.shown;
      assert.ok(trouble.includes(mine) && trouble.includes(theirs), `not both versions are in "${trouble}"`);
    },
  });
  if (trial.random.coin()) {
    await trial.step("press #use-my-words", () => trial.page.click("#use-my-words"), arrivalOf(trial.tab));
  } else {
    trial.tab.waiting.clear();
    await trial.step("press #use-their-words", () => trial.page.click("#use-their-words"));
  }
}

async function switchTo(trial, tab, name) {
  trial.tab = tab;
  await trial.step(`go to the ${name} browser tab`, () => tab.page.bringToFront());
}

/** Opens Tell in two tabs, on the first turn and on the last. The second tab is then in use. */
async function openTwoTabs(trial) {
  const first = trial.tab;
  await showTurn(trial, "1");
  await showTab(trial, "tell");
  const second = await trial.openTab();
  await switchTo(trial, second, "second");
  await showTurn(trial, trial.game.turns.at(-1));
  return { first, second };
}

export const UPSETS = {
  "an outside edit": editOtherLines,

  async "undo after an outside edit"(trial) {
    await addMark(trial);
    const before = trial.text;
    await write(trial, anotherBox(trial));
    await editOtherLines(trial);
    const [outsideLines] = trial.text.match(/^.*\ntitle: .*/m);
    await undo(trial, before.replace(/^title: .*/m, outsideLines));
  },

  "type while the file is broken": (trial) => typeDuring(trial, BROKEN_FILE),
  "undo while the file is broken": (trial) => undoDuring(trial, BROKEN_FILE),
  "a clash while the file is broken": (trial) => clashDuring(trial, BROKEN_FILE),

  async "edit in a second tab"(trial) {
    const { first, second } = await openTwoTabs(trial);
    await trial.random.pick([addMark, async () => write(trial, await findBox(trial))])(trial);
    await showTurn(trial, "1");
    await write(trial, "caption-en");
    await second.page.close();
    await switchTo(trial, first, "first");
  },

  async "edit in two tabs at once"(trial) {
    const { first, second } = await openTwoTabs(trial);
    const box = "caption-en";
    const typed = [first, second].map((tab) => ({ tab, words: newWords(trial, box) }));
    for (const { tab, words } of typed) tab.waiting.set(tab.factOf(box), squeezed(words));
    const pasteInBoth = () => Promise.all(typed.map(({ tab, words }) => paste(tab.page, box, words)));
    await trial.step("paste a caption in each tab at once", pasteInBoth, arrivalOf(first, second));
    await showTurn(trial, "1");
    await switchTo(trial, first, "first");
    await showTurn(trial, trial.game.turns.at(-1));
    await second.page.close();
  },
};

export const SERVER_UPSETS = {
  "type while the server is stopped": (trial) => typeDuring(trial, STOPPED_SERVER),
  "undo while the server is stopped": (trial) => undoDuring(trial, STOPPED_SERVER),
  "a clash while the server is stopped": (trial) => clashDuring(trial, STOPPED_SERVER),

  "type while the server is suspended": (trial) => typeDuring(trial, SUSPENDED_SERVER),
  "undo while the server is suspended": (trial) => undoDuring(trial, SUSPENDED_SERVER),

  async "type in two tabs while the server is stopped"(trial) {
    const { first, second } = await openTwoTabs(trial);
    await STOPPED_SERVER.begin(trial);
    await writeInVain(trial, "caption-ru");
    await switchTo(trial, first, "first");
    await writeInVain(trial, "caption-en");
    await second.page.close();
    await recover(trial, STOPPED_SERVER, [first, second]);
  },
};
