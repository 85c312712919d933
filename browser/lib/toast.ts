import { find, h } from "./dom.ts";

const SHORTEST_MS = 2400;
const MS_PER_LETTER = 70;

/** Shows a passing message, which screen readers also announce. It replaces the one before. */
export function toast(...message: (string | Node)[]): void {
  // Everything outside an open dialog is dimmed and silent, so each dialog has a place of its own.
  const host =
    [...document.querySelectorAll("dialog[open] .toasts")].at(-1) ?? find("body > .toasts");
  const note = h("p.toast", message);
  host.replaceChildren(note);
  setTimeout(
    () => note.remove(),
    Math.max(SHORTEST_MS, `${note.textContent}`.length * MS_PER_LETTER),
  );
}

/** Takes away the page's message, once it is out of date. */
export function clearToast(): void {
  find("body > .toasts").replaceChildren();
}
