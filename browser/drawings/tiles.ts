// A row of tiles, as every drawing has them.

import type { Mark } from "../lib/types.ts";
import { h, setAttribute } from "../lib/dom.ts";
import { upper } from "../lib/text.ts";

/**
 * Brings a row's tiles up to date, keeping those it has so that their animations go on.
 * Blank tiles make their number up to `fewest`.
 */
export function drawTiles(
  row: Element,
  { word, marks }: { word: string; marks?: Mark[] | null },
  fewest: number,
) {
  const letters = [...word];
  const count = Math.max(fewest, letters.length);
  while (row.children.length > count) row.lastElementChild?.remove();
  while (row.children.length < count)
    row.append(h("div.tile", { "data-tile": true, translate: "no" }));
  [...row.children].forEach((tile, place) => {
    const letter = letters[place] ?? "";
    if (tile.getAttribute("data-tile") !== letter) {
      tile.setAttribute("data-tile", letter);
      tile.textContent = upper(letter);
    }
    if (marks && !tile.hasAttribute("data-mark")) {
      setAttribute(tile, "data-mark", marks[place]);
      setAttribute(tile, "data-due", marks[place]);
    }
  });
}
