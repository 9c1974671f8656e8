/** Makes elements and updates them in place. Text only ever becomes a text node. */

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes Those that are false or missing are left out.
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    set(element, name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

/** @param {(string | false | null | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 */
export function closest(target, selector) {
  const found = target instanceof Element ? target.closest(selector) : null;
  return found instanceof HTMLElement ? found : null;
}

/** @param {string} name */
export function portrait(name) {
  return make("img", { class: "portrait", src: `portraits/${name}.svg`, alt: "" });
}

/**
 * Gives a parent these children, but keeps the nodes that it has wherever it can, so that the
 * focus, a scroll position and a finger on a piece all stay where they are.
 *
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, ...children) {
  const wanted = present(children).map((one) => typeof one === "string" ? new Text(one) : one);
  const spare = [...parent.childNodes];
  const nodes = wanted.map((node) => {
    const at = spare.findIndex((old) => identity(old) === identity(node));
    return at < 0 ? node : update(spare.splice(at, 1)[0], node);
  });
  spare.forEach((node) => node.remove());
  nodes.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/**
 * @param {ChildNode} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (old instanceof HTMLElement && fresh instanceof HTMLElement) {
    for (const name of old.getAttributeNames()) {
      if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    }
    for (const { name, value } of fresh.attributes) {
      if (old.getAttribute(name) !== value) set(old, name, value);
    }
    patch(old, ...fresh.childNodes);
  } else if (old.nodeValue !== fresh.nodeValue) {
    old.nodeValue = fresh.nodeValue;
  }
  return old;
}

/** @param {Node} node */
function identity(node) {
  return `${node.nodeName} ${node instanceof HTMLElement ? node.dataset.key ?? "" : ""}`;
}

/** @param {Child[]} children */
function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string} value
 */
function set(element, name, value) {
  // The content policy forbids the attribute, but not the property.
  if (name === "style") element.style.cssText = value;
  else element.setAttribute(name, value);
}
