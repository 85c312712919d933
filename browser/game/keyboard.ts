// The keys on the screen.

import type { Board, Language } from "../lib/types.ts";
import { fill, group, h, icon, setAttribute, setStyle } from "../lib/dom.ts";
import { settings } from "../lib/settings.ts";
import { t, upper } from "../lib/text.ts";
import { BACKSPACE, ENTER } from "./editor.ts";

const ICONS = {
  [ENTER]: "M19 6v7H6m4-4l-4 4 4 4",
  [BACKSPACE]: "M9 6h11v12H9l-6-6zm2.5 3.5l5 5m0-5l-5 5",
};
/** Enter and Backspace together are as wide as this many letters. */
const WIDE_KEYS = 3;

export function layoutOf({ code, layouts }: Language) {
  return layouts.find((layout) => layout.id === settings.layouts[code]) ?? layouts[0];
}

export class Keyboard {
  readonly element: HTMLElement;
  letters: HTMLElement[] = [];

  constructor(
    readonly language: Language,
    readonly press: (key: string) => void,
  ) {
    // A key that took focus when clicked would be clicked again by Enter.
    const onmousedown = (event: Event) => event.preventDefault();
    this.element = h("div.keyboard", { ...group(t("core.keyboard")), onmousedown });
  }

  /** Draws the player's layout, unmarked. */
  layOut() {
    const rows = layoutOf(this.language).rows.map((row) =>
      [...row].map((letter) => this.#key(letter)),
    );
    this.letters = rows.flat();
    const last = rows[rows.length - 1];
    const across = Math.max(last.length + WIDE_KEYS, ...rows.map((row) => row.length));
    last.unshift(this.#key(ENTER));
    last.push(this.#key(BACKSPACE));
    setStyle(this.element, { "--keys": across });
    fill(this.element, ...rows.map((keys) => h("div", keys)));
  }

  paint(boards: Board[]) {
    for (const key of this.letters) (boards.length > 1 ? paintMany : paintOne)(key, boards);
  }

  #key(key: string) {
    const props = { type: "button", "data-key": key, onclick: () => this.press(key) };
    if (key !== ENTER && key !== BACKSPACE) return h("button", props, upper(key));
    const label = t(`core.key.${key.toLowerCase()}`);
    return h("button", { ...props, class: "wide", "aria-label": label }, icon(ICONS[key]));
  }
}

function paintOne(key: HTMLElement, [board]: Board[]) {
  const letter = key.dataset.key ?? "";
  const mark = board.letters[letter];
  setAttribute(key, "data-mark", mark);
  setAttribute(key, "data-shade", mark);
  setAttribute(key, "aria-label", mark && `${upper(letter)}, ${t(`core.mark.${mark}`)}`);
}

/** A pip for each board, placed as the boards are. The key dims once no open board can use it. */
function paintMany(key: HTMLElement, boards: Board[]) {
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
