import { t, upper } from "./text.ts";
import type { Mark } from "./types.ts";

interface Guess {
  word: string;
  marks: Mark[] | null;
  exact?: number;
  near?: number;
}

/** A row as a screen reader says it: "CRANE: C correct, R absent, ...", or "DEAR: 1 Sun, 0 Moons". */
export function describeRow({ word, marks, exact, near }: Guess): string {
  const letters = [...upper(word)];
  const parts = marks
    ? marks.map((mark, place) => `${letters[place]} ${t(`core.mark.${mark}`)}`)
    : [t("core.suns", { count: exact }), t("core.moons", { count: near })];
  return `${letters.join("")}: ${parts.join(", ")}`;
}

const SIGNS: Record<string, Mark> = { E: "exact", n: "near", ".": "absent" };

/** Marks from the way that examples write them, such as "En..". */
export function readMarks(signs: string): Mark[] {
  return [...signs].map((sign) => SIGNS[sign]);
}
