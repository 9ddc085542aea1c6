// Drives a page of Twin Rams, a scenario with markup in its words, and the example game. It was opened at the game's turn 5.
const player = document.querySelector(".player");
const slider = player.querySelector("input");
const press = (action) => player.querySelector(`[data-action=${action}]`).click();
const key = (target, key) => target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
const state = () => player.querySelector(".screen").innerHTML + player.querySelector(".words").textContent;
const pieces = () => player.querySelector(".screen").children[7].children.length;
const isPlaying = () => player.querySelector("[data-action=play]").ariaPressed === "true";
const after = (name, act) => new Promise((resolve) => (addEventListener(name, () => setTimeout(resolve), { once: true }), act()));
const faults = [];
const expect = (claim, holds) => holds || faults.push(claim);
const isInView = (element) => {
  const box = element.getBoundingClientRect();
  return box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth && element.scrollHeight <= box.height + 1;
};
// A letter's outline is 2,048 units to the em.
const smallestText = (svg) => {
  const shown = (selector) => [...svg.children].filter((layer) => getComputedStyle(layer).display !== "none").flatMap((layer) => [...layer.querySelectorAll(selector)]);
  const letters = shown("use").map((use) => document.querySelector(use.href.baseVal)).concat(shown("g[fill]"));
  const scales = letters.map((letter) => /scale\(([\d.]+)\)/.exec(letter.getAttribute("transform"))?.[1]).filter(Boolean);
  return Math.min(...scales) * 2048 * svg.getScreenCTM().a;
};

async function drive() {
  expect("a link opens its turn", player.open && slider.ariaValueText.includes("Turn 5") && !isPlaying());
  const fifth = state();
  const walk = (action) => [1, 2, 3].map(() => (press(action), location.hash.replace("#play-3-turn-", ""))).join(" ");
  expect("each turn is in the address, a correction after its mistake", walk("next-turn") === "6 6a.1 7");
  expect("the way back is the same", walk("previous-turn") === "6a.1 6 5");
  expect("a turn is the same however one got there", state() === fifth);
  const marks = player.querySelectorAll(".marks a");
  marks[2].click();
  expect("each turn has a mark that leads to it", marks.length === 7 && slider.ariaValueText.includes("Turn 3"));
  for (const turn of [3, 4, 5, 6, "6a.1", 7, "end"]) {
    expect(`turn ${turn} fits the screen`, [...player.children].every(isInView));
    press("next-turn");
  }
  expect("the player's text is legible", smallestText(player.querySelector(".screen")) >= 11);
  press("close");
  await new Promise((resolve) => setTimeout(resolve, 200));
  expect("the page keeps the arrow keys", key(document.querySelector("figure"), "ArrowRight") && !player.open);
  expect("the page is no wider than the screen", document.documentElement.scrollWidth <= innerWidth);
  expect("the figures' text is legible", [...document.querySelectorAll(".boards svg")].every((svg) => smallestText(svg) >= 11));
  const figure = document.querySelector("figure:has(input)");
  const narrow = figure.querySelector("svg").clientWidth;
  figure.querySelector("input").click();
  // A laptop shows it large already, so there it grows only to the text's width.
  const wide = figure.querySelector("svg").clientWidth;
  expect("a whole board can be enlarged", innerWidth < 700 ? wide > narrow * 1.5 : wide > narrow * 1.3 && wide === figure.clientWidth);

  await after("hashchange", () => document.querySelector(".boards a").click());
  expect("a figure plays from its turn", isPlaying() && location.hash === "#play-1-turn-1");
  press("previous-turn");
  press("previous-turn");
  const opening = state();
  expect("the opening has 27 pieces", pieces() === 27 && slider.value === "0");
  press("next");
  key(slider, "ArrowRight");
  expect("a button and a key each go on", state() !== opening);
  press("back");
  key(slider, "ArrowLeft");
  expect("going back restores the picture", state() === opening);
  slider.value = slider.max - 1;
  slider.dispatchEvent(new Event("input"));
  press("play");
  while (isPlaying()) await new Promise((resolve) => setTimeout(resolve, 100));
  expect("play runs to the end, where three pieces are gone", pieces() === 24 && slider.value === slider.max);
  press("play");
  expect("play starts again", slider.value === "0");
  await after("hashchange", () => history.back());
  expect("Back closes the player and stops it", !player.open && !isPlaying());

  await after("hashchange", () => (location.hash = "play-2-turn-1"));
  expect("markup in a caption stays text", state().includes("<img") && !document.querySelector("img"));
  expect("every shape is defined", [...document.querySelectorAll("use")].every((use) => document.querySelector(use.href.baseVal)));
  expect("every control is named", [...player.querySelectorAll("button, input")].every((control) => control.ariaLabel));
}

await drive().catch((error) => faults.push(String(error)));
parent.postMessage(faults.join("; ") || "all is well", "*");
