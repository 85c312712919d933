// Marks as shapes and as words, for everything that shows a guess.

/** @import {Mark, Row} from "./types.js" */
import { h } from "./dom.js";
import { t, upper } from "./text.js";

/**
 * A row as a screen reader says it: "CRANE: C correct, R absent, ...", or "DEAR: 1 Sun, 0 Moons".
 * @param {Pick<Row, "word" | "marks"> & Partial<Row>} row
 */
export function describeRow({ word, marks, exact, near }) {
  const letters = [...upper(word)];
  const parts = marks
    ? marks.map((mark, place) => `${letters[place]} ${t(`core.mark.${mark}`)}`)
    : [t("core.suns", { count: exact }), t("core.moons", { count: near })];
  return `${letters.join("")}: ${parts.join(", ")}`;
}

/**
 * A word on small tiles, outside the game's own board.
 * @param {string} word
 * @param {Mark[] | null} marks
 * @param {string} [variant] Chooses the colours.
 */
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
