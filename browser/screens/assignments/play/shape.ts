// The article, apostrophes and hyphens of a word, shown where they belong among its letters.

import { h, setAttribute, setStyle } from "../../../lib/dom.ts";
import { t, upper } from "../../../lib/text.ts";
import type { Note } from "../types.ts";

/** In tiles. The styles give a character this much room. */
const CHARACTER_WIDTH = 0.3;

/** What is written before each letter. */
const gapsOf = ({ shape }: Note) => shape.split("_").slice(0, -1);

/** Writes the gaps into every row of a grid, and the first letter into its empty tile. */
export function shapeGrid(boards: HTMLElement, note: Note) {
  const gaps = gapsOf(note);
  for (const { children } of boards.querySelectorAll(".row")) {
    setAttribute(children[0], "data-first", note.first_letter && upper(note.first_letter));
    gaps.forEach((gap, place) => {
      if (!gap) return;
      setAttribute(children[place], "data-gap", gap);
      setStyle(children[place] as HTMLElement, { "--gap-width": gap.length * CHARACTER_WIDTH });
    });
  }
  // The grid sizes its tiles to fit inside this padding, which the gaps then spread into.
  const extra = gaps.join("").length * CHARACTER_WIDTH;
  boards.classList.add("shaped");
  setStyle(boards, { "--gaps-share": extra / (extra + gaps.length) });
}

/** The same as a line of text, for a screen reader and for a game without a grid. */
export function shapeLine(note: Note, language: string): HTMLElement | null {
  const { shape, first_letter } = note;
  if (!first_letter && !gapsOf(note).some(Boolean)) return null;
  const text = first_letter ? shape.replace("_", first_letter) : shape;
  const said = text.replace(/_+/g, ({ length }) => ` (${t("core.letters", { count: length })}) `);
  return h("p.shape", { role: "img", "aria-label": said, lang: language, translate: "no" }, text);
}
