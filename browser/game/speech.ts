// What the game says: refusals, and each move's result for screen readers.

import type { View } from "../lib/types.ts";
import { explain, hasCode } from "../lib/errors.ts";
import { describeRow } from "../lib/marks.ts";
import { t, upper } from "../lib/text.ts";

export function describeRefusal(error: unknown) {
  if (!hasCode(error, "breaks_clues")) return explain(error);
  const { rule, letter, count } = error.problem;
  const key = rule === "too_many" && count === 0 ? "absent" : rule;
  return t(`clues.${key}`, { ...error.problem, letter: upper(`${letter}`) });
}

/** The rows that are new or newly marked, then where the game stands. */
export function describeChange(before: View, view: View) {
  const playing = view.status === "playing";
  const rows = view.boards.flatMap((board, place) => {
    const earlier = before.boards[place].rows;
    const name = view.boards.length > 1 ? `${t("core.board", { number: place + 1 })}, ` : "";
    return board.rows
      .filter((row, index) => !earlier[index] || (playing && row.marks && !earlier[index].marks))
      .map((row) => name + describeRow(row));
  });
  const standing = playing
    ? t("core.guesses_left", { count: view.guesses_left })
    : t(`core.status.${view.status}`);
  return `${[...rows, standing].join(". ")}.`;
}
