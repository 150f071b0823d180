// Builds elements, and brings the page in line with a freshly built copy without disturbing focus or scrolling.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | Leaf[])[]} Child */

/** @type {WeakMap<Node, Record<string, unknown>>} */
const handlers = new WeakMap();

/** @param {Child[]} children */
const nodes = (children) =>
  children
    .flat(2)
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : new Text(String(child))));

/**
 * `on…` are handlers, `--…` CSS variables, `key` tells `patch` which element is which, and the rest are attributes.
 * Strings among the children are always text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [props]
 * @param {Child[]} children
 */
export function h(tag, props = {}, ...children) {
  const element = document.createElement(tag);
  element.append(...nodes(children));
  return set(element, props);
}

/** @template {HTMLElement} E @param {E} element @param {Record<string, unknown>} props as for `h` */
export function set(element, props) {
  for (const [name, value] of Object.entries(props)) {
    const spelt = name.startsWith("aria-");
    if (name.startsWith("on")) handlers.set(element, { ...handlers.get(element), [name]: value || null });
    else if (value == null || (value === false && !spelt)) element.removeAttribute(name);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name === "key" ? "data-key" : name, value === true && !spelt ? "" : String(value));
  }
  return Object.assign(element, handlers.get(element));
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @typedef {{key: string, inputs: unknown[], build: () => HTMLElement}} Recipe */

/** Of each stand-in that `memo` gave, and of the element that was built for it. @type {WeakMap<Node, Recipe>} */
const recipes = new WeakMap();

/**
 * Stands for the element that `build` gives. `patch` builds it only when the key is new or one of the inputs differs,
 * so they must include all that `build` reads. Only `patch` can put it on the page.
 * @param {string | number} key @param {unknown[]} inputs @param {() => HTMLElement} build @returns {Node}
 */
export function memo(key, inputs, build) {
  const standIn = new Comment();
  recipes.set(standIn, { key: String(key), inputs, build });
  return standIn;
}

/** A span that is built once for each key. @param {string} key @param {Record<string, unknown>} props @param {() => Child} build */
export const once = (key, props, build) => memo(key, [], () => h("span", props, build()));

/** Has `patch` leave an element as it is for as long as its key stays. @param {string | number} key @param {HTMLElement} element */
export function untouched(key, element) {
  recipes.set(element, { key: String(key), inputs: [], build: () => element });
  return element;
}

/** A place that `load` fills once for each key. @param {string} key @param {() => Promise<Node>} load */
export function later(key, load) {
  const place = h("div", { "data-later": true });
  queueMicrotask(async () => place.isConnected && place.append(await load()));
  return untouched(key, place);
}

/** Makes `parent` hold these children. It keeps the elements whose key agrees, or without a key, whose tag does.
 * @param {Element} parent @param {Child[]} children */
export function patch(parent, ...children) {
  const focused = document.activeElement;
  patchChildren(parent, nodes(children));
  // An element that is moved loses the focus.
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
}

/** @param {Node} node */
function identity(node) {
  const key = recipes.get(node)?.key ?? (node instanceof HTMLElement ? node.getAttribute("data-key") : null);
  return key === null ? node.nodeName : `key ${key}`;
}

/** Several times as fast as spreading `childNodes`. @param {Node} parent */
function childrenOf(parent) {
  const children = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** @param {Element} parent @param {Node[]} children */
function patchChildren(parent, children) {
  const present = childrenOf(parent);
  const unclaimed = present.map(identity);
  const wanted = children.map((fresh) => {
    const at = unclaimed.indexOf(identity(fresh));
    if (at < 0) return completed(fresh);
    unclaimed[at] = "";
    return updated(present[at], fresh);
  });
  for (const node of present) if (!wanted.includes(node)) node.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** A node that is new to the page, with every stand-in in it replaced. @param {Node} fresh @returns {Node} */
function completed(fresh) {
  const recipe = recipes.get(fresh);
  const node = recipe ? recipe.build() : fresh;
  if (recipe) recipes.set(node, recipe);
  const comments = document.createTreeWalker(node, NodeFilter.SHOW_COMMENT);
  const standIns = [];
  while (comments.nextNode()) standIns.push(comments.currentNode);
  for (const standIn of standIns) standIn.parentNode?.replaceChild(completed(standIn), standIn);
  return node;
}

/** @param {unknown[]} a @param {unknown[]} b */
const sameInputs = (a, b) => a.length === b.length && a.every((input, at) => input === b[at]);

/** @param {Node} old @param {Node} fresh perhaps a stand-in @returns {Node} */
function updated(old, fresh) {
  const [before, recipe] = [recipes.get(old), recipes.get(fresh)];
  if (before && recipe && sameInputs(before.inputs, recipe.inputs)) return old;
  const node = merged(old, recipe ? recipe.build() : fresh);
  if (recipe) recipes.set(node, recipe);
  else recipes.delete(node);
  return node;
}

/** The old node made like the fresh one where it can be, or else the fresh one. @param {Node} old @param {Node} fresh */
function merged(old, fresh) {
  if (old instanceof Text && fresh instanceof Text) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  if (old instanceof HTMLElement && fresh instanceof HTMLElement && old.tagName === fresh.tagName) {
    return mergedElement(old, fresh);
  }
  return old.isEqualNode(fresh) ? old : completed(fresh);
}

/** @param {HTMLElement} old @param {HTMLElement} fresh */
function mergedElement(old, fresh) {
  const chosen = fresh instanceof HTMLSelectElement && { value: fresh.value };
  const ticked = fresh instanceof HTMLInputElement && { checked: fresh.checked };
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name) ?? "";
    if (old.getAttribute(name) === value) continue;
    // The Content-Security-Policy forbids the style attribute, but not the object.
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  for (const name in handlers.get(old)) Object.assign(old, { [name]: null });
  handlers.set(old, handlers.get(fresh) ?? {});
  patchChildren(old, childrenOf(fresh));
  return Object.assign(old, handlers.get(old), chosen, ticked);
}
