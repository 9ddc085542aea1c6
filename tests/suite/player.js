// Drives the first player of a page whose first chapter is Twin Rams, and tells the outer page how it went.
(async () => {
  const player = document.querySelector(".player");
  const slider = player.querySelector("input");
  const press = (action) => player.querySelector(`[data-action=${action}]`).click();
  const key = (key) => slider.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const picture = () => player.querySelector(".screen svg").innerHTML;
  const pieces = () => player.querySelector(".screen svg").children[7].children.length;
  const fits = () => document.documentElement.scrollWidth <= innerWidth;
  const faults = [];
  const expect = (claim, holds) => holds || faults.push(claim);

  expect("the stills show at first", document.querySelector("figure").offsetHeight > 0 && fits());
  press("first");
  const opening = picture();
  expect("the opening has 27 pieces", pieces() === 27);
  press("next");
  key("ArrowRight");
  expect("a button and a key each go one on", slider.value === "2" && picture() !== opening);
  press("back");
  key("ArrowLeft");
  expect("going back restores the picture", picture() === opening);
  slider.value = slider.max;
  slider.dispatchEvent(new Event("input"));
  const ending = picture();
  expect("three pieces are gone at the end", pieces() === 24);
  expect("the result is told", player.querySelector("[aria-live]").textContent.includes("3 pieces leave"));
  press("play");
  expect("play starts again", slider.value === "0");
  await new Promise((resolve) => setTimeout(resolve, 100000));
  expect("play runs to the end", picture() === ending);

  document.querySelectorAll("[data-action=last]").forEach((button) => button.click());
  expect("no player is wider than the page", fits());
  expect("every shape is defined", [...document.querySelectorAll("use")].every((use) => document.querySelector(use.href.baseVal)));
  expect("every control is named", [...document.querySelectorAll("button, input")].every((it) => it.ariaLabel || it.textContent));
  expect("markup in a caption stays text", !document.querySelector("img"));
  parent.postMessage(faults.join("; ") || "all is well", "*");
})();
