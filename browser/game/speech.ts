// What the game says: refusals, and each move's result for screen readers.

import type { View } from "../lib/types.ts";
import { ApiError, explain, type Problem } from "../lib/errors.ts";
import { describeRow } from "../lib/marks.ts";
import { t, upper } from "../lib/text.ts";
import { isWrong, type Move } from "./outbox/outbox.ts";

export function describeRefusal(problem: Partial<Problem>) {
  if (problem.code !== "breaks_clues") return explain(new ApiError(0, problem as Problem));
  const { rule, letter, count } = problem;
  const key = rule === "too_many" && count === 0 ? "absent" : rule;
  return t(`clues.${key}`, { ...problem, letter: upper(`${letter}`) });
}

export function nameMoves(moves: Move[]) {
  const name = ({ kind, word }: Move) =>
    upper(word) || t(kind === "resign" ? "core.resign" : `workbench.${kind}`);
  return moves.map(name).join(", ");
}

/** Why moves were held, and which of them could still be played. */
export function describeHeld(held: Move[]) {
  const refused = held.filter(({ problem }) => problem.code);
  const reasons = refused.map(
    (move) => (isWrong(move) ? `${nameMoves([move])}: ` : "") + describeRefusal(move.problem),
  );
  const moves = nameMoves(held.filter((move) => !isWrong(move)));
  return [...new Set(reasons), moves && t("core.unplayed", { moves })].filter(Boolean).join("\n");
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
