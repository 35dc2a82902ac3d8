// Describes elements, and patches the page to match. A string is only ever a text node.

/** @typedef {Markup | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | Leaf[])[]} Child */
/**
 * Handlers such as `onclick` take functions. An element whose `key` changes is replaced
 * rather than patched, which replays its entrance animation. The lines of a feed carry rising
 * numbers, as `data-line`.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>} Attributes
 */
/** @typedef {{space: string, tag: string, attributes: Attributes, children: Child[]}} Markup */

const HTML_SPACE = "http://www.w3.org/1999/xhtml";
const SVG_SPACE = "http://www.w3.org/2000/svg";

/** What each element was last drawn from. @type {WeakMap<Node, Markup>} */
const drawnFrom = new WeakMap();

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => Markup} */
export const h = (tag, attributes = {}, ...children) => ({
  space: HTML_SPACE,
  tag,
  attributes,
  children,
});

/** @type {typeof h} */
export const svg = (tag, attributes = {}, ...children) => ({
  space: SVG_SPACE,
  tag,
  attributes,
  children,
});

/** @type {(...names: (string | false | null | undefined)[]) => string} */
export const classes = (...names) => names.filter(Boolean).join(" ");

/**
 * Changes only what differs, so that focus, half-typed text and running animations survive.
 * What is absent leaves an empty text, so that its siblings keep their places.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, ...children) {
  const leaves = children.flat(2);
  dropLinesBefore(leaves[0], parent);
  let node = parent.firstChild;
  for (const child of leaves) {
    const wanted =
      typeof child === "object" ? (child ?? "") : child === false ? "" : String(child ?? "");
    const old = node;
    node = old?.nextSibling ?? null;
    if (!old) parent.append(created(wanted));
    else if (!updated(old, wanted)) old.replaceWith(created(wanted));
  }
  while (node) {
    const spare = node;
    node = node.nextSibling;
    spare.remove();
  }
}

/**
 * Removes a feed's dropped lines first, or each new line would have all the others rewritten.
 * @type {(first: Leaf, parent: Element) => void}
 */
function dropLinesBefore(first, parent) {
  const oldest = lineOf(first);
  if (Number.isNaN(oldest)) return;
  while (parent.firstChild && lineOf(drawnFrom.get(parent.firstChild)) < oldest) {
    parent.firstChild.remove();
  }
}

/** @type {(leaf: Leaf) => number} NaN if it is not a line. */
const lineOf = (leaf) => (typeof leaf === "object" ? Number(leaf?.attributes["data-line"]) : NaN);

/** @type {(wanted: Markup | string) => Node} */
function created(wanted) {
  if (typeof wanted === "string") return new Text(wanted);
  const element = document.createElementNS(wanted.space, wanted.tag);
  redraw(element, {}, wanted);
  return element;
}

/** @type {(node: Node, wanted: Markup | string) => boolean} False if it must be replaced. */
function updated(node, wanted) {
  if (typeof wanted === "string") {
    if (node instanceof Text && node.data !== wanted) node.data = wanted;
    return node instanceof Text;
  }
  const before = drawnFrom.get(node);
  if (before?.tag !== wanted.tag || before.attributes.key !== wanted.attributes.key) return false;
  if (!isSame(before, wanted)) redraw(/** @type {Element} */ (node), before.attributes, wanted);
  return true;
}

/**
 * Comparing descriptions is far cheaper than walking the elements.
 * @type {(before: Child | Child[], wanted: Child | Child[]) => boolean}
 */
function isSame(before, wanted) {
  if (before === wanted) return true;
  if (!before || !wanted || typeof before !== "object" || typeof wanted !== "object") return false;
  if (Array.isArray(before) || Array.isArray(wanted)) {
    if (!Array.isArray(before) || !Array.isArray(wanted)) return false;
    return before.length === wanted.length && before.every((each, at) => isSame(each, wanted[at]));
  }
  return (
    before.tag === wanted.tag &&
    differing(before.attributes, wanted.attributes).length === 0 &&
    isSame(before.children, wanted.children)
  );
}

/** @type {(before: Attributes, wanted: Attributes) => string[]} */
function differing(before, wanted) {
  const names = [];
  for (const name in wanted) if (wanted[name] !== before[name]) names.push(name);
  for (const name in before) if (!(name in wanted)) names.push(name);
  return names;
}

/** @type {(element: Element, before: Attributes, wanted: Markup) => void} */
function redraw(element, before, wanted) {
  for (const name of differing(before, wanted.attributes)) {
    const value = wanted.attributes[name];
    // Once clicked, a radio button no longer follows its attribute.
    if (name === "checked") Reflect.set(element, name, Boolean(value));
    if (name.startsWith("on")) Reflect.set(element, name, value || null);
    else if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  drawnFrom.set(element, wanted);
  patch(element, ...wanted.children);
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}
