// Makes elements. None gets a listener: a button names its action, which `input/controls.js` looks up.
import { byId, find, selectById } from "../lib/elements.js";
import { t } from "../state/words.js";
import { patchChildren } from "./patch.js";

/**
 * @typedef {Record<string, string | number | boolean | undefined>} Attributes One that is false or undefined is left
 * out.
 */
/** @typedef {(Node | string | false | null | undefined)[]} Children Strings stay text. */

/** @param {Children} children @returns {Node[]} */
const nodes = (children) =>
  children.flatMap((child) => (child ? [typeof child === "string" ? new Text(child) : child] : []));

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Children} children */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Children} children
 */
export const make = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

/** @param {string} tag @param {Attributes} attributes @param {Children} children */
export const shape = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @param {string} action
 * @param {Attributes} attributes Its `value` is given to the action.
 * @param {Children} children
 */
export const button = (action, attributes, ...children) =>
  make("button", { type: "button", "data-action": action, ...attributes }, ...children);

/**
 * One whose action, id and phrase have the same name.
 * @param {string} name
 * @param {Attributes} attributes
 */
export const command = (name, attributes = {}) => button(name, { id: name, ...attributes }, t(name));

/**
 * A button that stays down.
 * @param {string} action
 * @param {Attributes & {isOn: boolean}} attributes
 * @param {Children} children
 */
export const toggle = (action, { isOn, ...attributes }, ...children) =>
  button(action, { "aria-pressed": String(isOn), ...attributes }, ...children);

/** @param {string} colour */
export const disc = (colour) => make("i", { class: `disc ${colour}` });

/** @param {string} words */
export const paragraph = (words, kind = "") => make("p", { class: kind || undefined }, words);

/** The names of those that hold. @param {Record<string, unknown>} all */
export const classes = (all) =>
  Object.keys(all)
    .filter((name) => all[name])
    .join(" ");

/**
 * If the button that had the focus goes, its neighbour gets it.
 * @param {string} id
 * @param {Children} children
 */
export function fill(id, ...children) {
  const parent = find(id, Element);
  const buttons = () => [...parent.querySelectorAll("button")];
  const focused = parent.contains(document.activeElement)
    ? buttons().findIndex((each) => each === document.activeElement)
    : -1;
  patchChildren(parent, nodes(children));
  if (focused < 0 || parent.contains(document.activeElement)) return;
  (buttons()[focused] ?? buttons().at(-1) ?? byId("board")).focus({ preventScroll: true });
}

/**
 * Sets them only where they differ, since even the same value can cost a layout.
 * @param {string} id
 * @param {Attributes} attributes
 */
export function set(id, attributes) {
  const element = find(id, Element);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "boolean" || value === undefined) element.toggleAttribute(name, Boolean(value));
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

/**
 * @param {string} id
 * @param {string[][]} options Values and labels.
 * @param {string | null} value Null leaves the choice as it is.
 */
export function offer(id, options, value) {
  fill(id, ...options.map(([each, label]) => make("option", { value: each }, label)));
  if (value !== null && selectById(id).value !== value) selectById(id).value = value;
}

/** @param {Element} element */
export function scrollPanelTo(element) {
  const panel = byId("panel");
  panel.scrollTop += element.getBoundingClientRect().top - panel.getBoundingClientRect().top - 4;
}

/** As an image, it shares no ids with the page. @param {string | undefined} svg */
export const svgImage = (svg, alt = "") =>
  make("img", { alt, src: svg && `data:image/svg+xml,${encodeURIComponent(svg)}` });
