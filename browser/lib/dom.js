/**
 * @typedef {Node | string | number | null | undefined | false} Leaf
 * @typedef {Leaf | Leaf[] | Leaf[][]} Child
 * @typedef {string | number | boolean | null | undefined} Value
 * @typedef {Record<string, Value | Record<string, string | number> | ((event: any) => unknown)>} Props
 */

/**
 * Builds an element. Strings become text, never markup. `onclick` and the like take listeners,
 * `style` takes an object, and anything else is an attribute.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, props = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value && typeof value === "object") setStyle(element, value);
    else setAttribute(element, name, value);
  }
  return fill(element, ...children);
}

/**
 * Replaces an element's children, leaving out null, undefined and false.
 * @template {Element} Parent
 * @param {Parent} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const present = children.flat(2).filter((child) => child != null && child !== false);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
  return element;
}

/**
 * Null removes an attribute, and so does false, except in ARIA, where "false" has a meaning.
 * @param {Element} element
 * @param {string} name
 * @param {Value} value
 */
export function setAttribute(element, name, value) {
  if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
  else if (value == null) element.removeAttribute(name);
  else element.setAttribute(name, `${value}`);
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} properties
 */
export function setStyle(element, properties) {
  for (const [name, value] of Object.entries(properties))
    element.style.setProperty(name, `${value}`);
}

/**
 * A decorative line icon.
 * @param {string} path SVG path data on a 24 by 24 grid.
 */
export function icon(path) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", path);
  return svg;
}

/**
 * @param {string} label
 * @param {string} path
 * @param {() => unknown} onclick
 */
export function iconButton(label, path, onclick) {
  const props = {
    type: "button",
    class: "icon-button",
    "aria-label": label,
    title: label,
    onclick,
  };
  return h("button", props, icon(path));
}

/**
 * One of the elements that index.html always has.
 * @param {string} selector
 */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/**
 * Adds a style sheet once, and waits for it.
 * @param {string} path From the client's root, such as "screens/stats.css".
 */
export function loadStyle(path) {
  const loading =
    styles.get(path) ??
    new Promise((onload, reject) => {
      const href = new URL(`../${path}`, import.meta.url).href;
      const onerror = () => {
        styles.delete(path);
        reject(new Error(`Could not load ${path}`));
      };
      const link = h("link", { rel: "stylesheet", href, onload, onerror });
      // The shared sheets go ahead of every screen's own, so that a screen's rules win ties.
      if (path.startsWith("style/")) find("script").before(link);
      else document.head.append(link);
    });
  styles.set(path, loading);
  return loading;
}

/** The shared look of pages, forms and dialogs, which the first board does without. */
export function loadSharedStyles() {
  return Promise.all(["parts", "forms", "dialog"].map((name) => loadStyle(`style/${name}.css`)));
}
