// The keys' marks in a game of several boards.

import type { Board } from "../lib/types.ts";
import { fill, h, setAttribute } from "../lib/dom.ts";
import { t, upper } from "../lib/text.ts";

/** A pip for each board, placed as the boards are. The key dims once no open board can use it. */
export function paintPips(key: HTMLElement, boards: Board[]) {
  const letter = key.dataset.key ?? "";
  const marks = boards.map((board) => (board.solved ? undefined : board.letters[letter]));
  const said = marks.flatMap((mark, place) =>
    mark ? `${t("core.board", { number: place + 1 })} ${t(`core.mark.${mark}`)}` : [],
  );
  const useful = marks.some((mark) => mark && mark !== "absent");
  const pips = marks.map((mark) => h("i", { "data-shade": mark }));
  fill(key, upper(letter), useful && h("span.pips", pips));
  const tried = boards.some((board) => letter in board.letters);
  setAttribute(key, "data-shade", tried && !useful ? "absent" : null);
  setAttribute(key, "aria-label", said.length ? [upper(letter), ...said].join(", ") : null);
}
