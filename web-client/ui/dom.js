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

/** A place that `load` fills once for each key, and that `patch` leaves alone.
 * @param {string} key @param {() => Promise<Node>} load */
export function later(key, load) {
  const place = h("div", { key, "data-later": true });
  queueMicrotask(async () => place.isConnected && place.append(await load()));
  return place;
}

/** @type {[HTMLElement, () => Child][]} */
const unfilled = [];

/** Like `later`, but filled by `redraw` at once. It spares building what has not changed, so that a tap shows in one frame.
 * @param {string} key @param {Record<string, unknown>} props @param {() => Child} build */
export function once(key, props, build) {
  const place = h("span", { ...props, key, "data-later": true });
  unfilled.push([place, build]);
  return place;
}

/** @type {WeakMap<Node, {inputs: unknown[], build: () => HTMLElement}>} */
const recipes = new WeakMap();

/** Stands for the element that `build` gives, which is built and patched only when one of its inputs has changed.
 * @param {keyof HTMLElementTagNameMap} tag @param {string | number} key
 * @param {unknown[]} inputs @param {() => HTMLElement} build */
export function memo(tag, key, inputs, build) {
  const place = h(tag, { key });
  recipes.set(place, { inputs, build });
  unfilled.push([place, () => void update(place, build())]);
  return place;
}

/** @param {Element} parent @param {Child[]} children */
export function redraw(parent, ...children) {
  patch(parent, ...children);
  for (const [place, build] of unfilled) if (place.isConnected) place.append(...nodes([build()]));
  unfilled.length = 0;
}

/** @param {Node} node */
const identity = (node) => `${node.nodeName} ${node instanceof HTMLElement ? node.getAttribute("data-key") : ""}`;

/** Makes `parent` hold these children, keeping the elements that it has where tag and key agree.
 * @param {Element} parent @param {Child[]} children */
export function patch(parent, ...children) {
  const spare = [...parent.childNodes];
  const kinds = spare.map(identity);
  const wanted = nodes(children).map((fresh) => {
    const at = kinds.indexOf(identity(fresh));
    if (at < 0) return fresh;
    kinds.splice(at, 1);
    return update(spare.splice(at, 1)[0], fresh);
  });
  for (const node of spare) node.remove();
  const focused = document.activeElement;
  wanted.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
}

/** @param {Node} old @param {Node} fresh @returns {Node} */
function update(old, fresh) {
  const recipe = recipes.get(fresh);
  if (recipe) {
    const same = recipes.get(old)?.inputs.every((input, at) => input === recipe.inputs[at]);
    recipes.set(old, recipe);
    return same ? old : update(old, recipe.build());
  }
  if (old instanceof Text && fresh instanceof Text) {
    // A new node would have the browser test every :has() above it again.
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) {
    if (old.isEqualNode(fresh)) return old;
    old.parentNode?.removeChild(old);
    return fresh;
  }
  if (old.hasAttribute("data-later")) return old;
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
  patch(old, [...fresh.childNodes]);
  return Object.assign(old, handlers.get(old), chosen, ticked);
}
