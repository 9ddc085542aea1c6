// Makes the page's elements equal to freshly made ones, and touches only those that differ.
// So a redraw swallows no click and keeps the focus, and one move costs the board a few tags and not all of them.

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element ? node.id || node.outerHTML : `text ${node.textContent}`);

/**
 * One with an id is never turned into another thing.
 * @param {Node} old
 * @param {Node} wanted
 */
const mayBecome = (old, wanted) =>
  old instanceof Element && wanted instanceof Element && old.tagName === wanted.tagName && old.id === wanted.id;

/** @param {Element} old @param {Element} wanted */
function patchElement(old, wanted) {
  for (const { name } of [...old.attributes]) {
    if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { namespaceURI, name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttributeNS(namespaceURI, name, value);
  }
  patchChildren(old, [...wanted.childNodes]);
}

/**
 * For each wanted node, the old one that will serve: an equal one in its place, one with its key, or else what is in
 * its place.
 * @param {Node[]} old @param {Node[]} wanted
 */
function matches(old, wanted) {
  /** @type {(Node | undefined)[]} */
  const found = wanted.map((node, index) => (old[index]?.isEqualNode(node) ? old[index] : undefined));
  /** @type {Map<string, Node>} */
  const spare = new Map(old.filter((node, index) => found[index] !== node).map((node) => [keyOf(node), node]));
  wanted.forEach((node, index) => {
    if (found[index]) return;
    const key = keyOf(node);
    found[index] = spare.get(key);
    spare.delete(key);
  });
  const taken = new Set(found);
  return found.map(
    (node, index) => node ?? (!taken.has(old[index]) && mayBecome(old[index], wanted[index]) ? old[index] : undefined),
  );
}

/** @param {Element} parent @param {Node[]} wanted */
export function patchChildren(parent, wanted) {
  const old = [...parent.childNodes];
  const reused = matches(old, wanted);
  const kept = new Set(reused);
  for (const node of old) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  wanted.forEach((fresh, index) => {
    const node = reused[index] ?? fresh;
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
    if (node instanceof Element && fresh instanceof Element && !node.isEqualNode(fresh)) patchElement(node, fresh);
  });
}

/**
 * Changes only what differs, so that the caret stays.
 * @param {HTMLTextAreaElement} field
 * @param {string} text
 */
export function patchText(field, text) {
  const old = field.value;
  if (old === text) return;
  const caret = field.selectionStart;
  let head = 0;
  while (head < old.length && old[head] === text[head]) head++;
  let tail = 0;
  while (head + tail < Math.min(old.length, text.length) && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  field.setRangeText(text.slice(head, text.length - tail), head, old.length - tail);
  const newCaret = caret <= head ? caret : text.length - Math.min(tail, old.length - caret);
  field.setSelectionRange(newCaret, newCaret);
}
