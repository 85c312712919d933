// Building elements by hand, for the board and the bar. Screens use Preact.

type Leaf = Node | string | number | null | undefined | false;
type Child = Leaf | Leaf[];
type Value = string | number | boolean | null | undefined;
type Style = Record<string, string | number>;
type Props = Record<string, Value | Style | ((event: Event) => unknown)>;

/**
 * Builds an element from its tag and classes, as in "p.hint", any properties, and its children.
 * Strings become text, never markup. `onclick` and the like take listeners, `style` takes an object,
 * and anything else is an attribute.
 */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  name: Tag | `${Tag}.${string}`,
  first?: Props | Child,
  ...rest: Child[]
): HTMLElementTagNameMap[Tag] {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag as Tag);
  if (classes.length) element.className = classes.join(" ");
  const hasProps = first?.constructor === Object;
  for (const [name, value] of Object.entries(hasProps ? (first as Props) : {})) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value && typeof value === "object") setStyle(element, value);
    else setAttribute(element, name, value);
  }
  return fill(element, !hasProps && (first as Child), ...rest);
}

/** Replaces an element's children, leaving out null, undefined and false. */
export function fill<Parent extends Element>(element: Parent, ...children: Child[]): Parent {
  const present = children.flat(2).filter((child) => child != null && child !== false);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
  return element;
}

/** The properties of a group that screen readers name. */
export const group = (label: string) => ({ role: "group", "aria-label": label });

/** Null removes an attribute, and so does false, except in ARIA, where "false" has a meaning. */
export function setAttribute(element: Element, name: string, value: Value): void {
  if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
  else if (value == null) element.removeAttribute(name);
  else element.setAttribute(name, `${value}`);
}

export function setStyle(element: HTMLElement, properties: Style): void {
  for (const [name, value] of Object.entries(properties))
    element.style.setProperty(name, `${value}`);
}

/** A decorative line icon, from SVG path data on a 24 by 24 grid. */
export function icon(path: string): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", path);
  return svg;
}

export function iconButton(label: string, path: string, onclick: () => unknown): HTMLButtonElement {
  return h("button.icon-button", { "aria-label": label, title: label, onclick }, icon(path));
}

/** One of the elements that index.html always has. */
export function find(selector: string): HTMLElement {
  return document.querySelector(selector) as HTMLElement;
}
