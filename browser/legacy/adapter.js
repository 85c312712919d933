import { api as call } from "../lib/api.ts";
import { h } from "../lib/dom.ts";
import { describeRow } from "../lib/marks.ts";
import { t, upper } from "../lib/text.ts";

export function api(path, { method, ...options } = {}) {
  return call(`${method ?? (options.body ? "POST" : "GET")} /${path}`, options);
}

export { loadScreenFiles as loadText } from "../shell/files.ts";
export async function loadStyle() {}
export async function loadSharedStyles() {}

export function markedWord(word, marks, variant) {
  const label = marks ? describeRow({ word, marks }) : upper(word);
  const tiles = [...upper(word)].map((letter, place) =>
    h("span", { class: "tile", "data-shade": marks?.[place] }, letter),
  );
  return h(
    "span",
    { class: "word", role: "img", "aria-label": label, "data-palette": variant },
    tiles,
  );
}

/**
 * A small grid of marks with no letters.
 * @param {Mark[][]} rows
 * @param {string} [variant] Chooses the colours.
 */
export function markGrid(rows, variant) {
  const label = rows
    .map((marks) => marks.map((mark) => t(`core.mark.${mark}`)).join(", "))
    .join("; ");
  const lines = rows.map((marks) =>
    h(
      "span",
      {},
      marks.map((mark) => h("i", { "data-shade": mark })),
    ),
  );
  return h(
    "span",
    { class: "mark-grid", role: "img", "aria-label": label, "data-palette": variant },
    lines,
  );
}
