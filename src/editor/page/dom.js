/** @type {<T extends Element>(id: string, kind: new () => T) => T} */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no #${id}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(id, HTMLElement);

/** @template E @typedef {Partial<E> & {[name: `aria-${string}`]: string}} Properties */

/**
 * ARIA goes in as attributes, since Firefox 115 has no properties for it.
 * @template {Element} E @param {E} element @param {Properties<E>} [properties]
 */
export function configure(element, properties) {
  for (const [name, value] of Object.entries(properties ?? {})) {
    if (name === "role" || name.startsWith("aria-")) element.setAttribute(name, String(value));
    else Object.assign(element, { [name]: value });
  }
  return element;
}

/**
 * Strings among the children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Properties<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = configure(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} tag @param {Record<string, string | number>} attributes */
export function shape(tag, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** @param {string} label @param {() => unknown} onclick @param {Properties<HTMLButtonElement>} properties */
export const button = (label, onclick, properties = {}) => make("button", { type: "button", onclick, ...properties }, label);

/** A button that stays down. @param {string} label @param {string} value @param {boolean} isOn @param {() => unknown} onclick */
export const toggle = (label, value, isOn, onclick) => button(label, onclick, { value, "aria-pressed": String(isOn) });

/** @param {string} colour */
export const disc = (colour) => make("i", { className: `disc ${colour}` });

/** @param {string} svg */
export const svgAddress = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/**
 * Replaces only the children that differ, so that a redraw swallows no click and keeps the focus.
 * Children that look the same must therefore do the same.
 * @param {Element} parent @param {Element[]} children
 */
export function fill(parent, children) {
  const focused = [...parent.querySelectorAll("button")].findIndex((each) => each === document.activeElement);
  const old = [...parent.children];
  children.forEach((child, at) => {
    if (!old[at]) parent.append(child);
    else if (!old[at].isEqualNode(child)) old[at].replaceWith(child);
  });
  for (const extra of old.slice(children.length)) extra.remove();
  if (focused < 0 || parent.contains(document.activeElement)) return;
  const left = [...parent.querySelectorAll("button")];
  (left[focused] ?? left.at(-1) ?? byId("board")).focus({ preventScroll: true });
}

/** @param {HTMLSelectElement} select @param {[string, string][]} options Values and labels. */
export function offer(select, options) {
  const { value } = select;
  fill(select, options.map(([each, label]) => new Option(label, each)));
  if (options.some(([each]) => each === value)) select.value = value;
}

/** Changes only what differs, so that the caret stays. @param {HTMLTextAreaElement} field @param {string} text */
export function setText(field, text) {
  const [old, caret] = [field.value, field.selectionStart];
  let [head, tail] = [0, 0];
  while (head < old.length && old[head] === text[head]) head++;
  while (head + tail < Math.min(old.length, text.length) && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  field.setRangeText(text.slice(head, text.length - tail), head, old.length - tail);
  field.selectionStart = field.selectionEnd = caret <= head ? caret : text.length - Math.min(tail, old.length - caret);
}
