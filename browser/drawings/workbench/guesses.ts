import type { Row, View } from "../../lib/types.ts";
import { fill, group, h, icon, setAttribute, setStyle } from "../../lib/dom.ts";
import { describeRow } from "../../lib/marks.ts";
import { formatNumber, t, upper } from "../../lib/text.ts";
import { drawTiles } from "../tiles.ts";
import { BODIES } from "./bodies.ts";

/** How many Suns or Moons a guess has. It is yet to be turned over. */
function countChip(mark: "exact" | "near", count: number) {
  return h(
    `span.count.${mark}`,
    { "data-due": count ? mark : "absent" },
    icon(BODIES[mark]),
    count,
  );
}

function legend(mark: "exact" | "near") {
  const sign = h("span.count", { "data-shade": mark }, icon(BODIES[mark]));
  return h("p", sign, t(`workbench.legend.${mark}`));
}

/** A guess's line: its counts, its letters, and at the end the words that were left. */
function newRow() {
  return h("div.row", { role: "img" }, h("div.counts"), h("div.letters"));
}

export class GuessList {
  readonly element: HTMLElement;
  readonly length: number;
  #rows: HTMLElement[] = [];
  #drawnTurn = -1;
  #played = h("div.played", { ...group(t("core.guesses")), tabindex: 0 });
  #typed = h("div.typed");
  #hint = h("p.one-left", { role: "status" });
  #legend = h("div.legend", legend("exact"), legend("near"), h("p", t("workbench.legend.any")));

  constructor(view: View, signal: AbortSignal) {
    this.length = view.boards[0].length;
    const props = { class: "guess-list", style: { "--length": this.length } };
    this.element = h("div", props, this.#played, this.#typed, this.#hint, this.#legend);
    const observer = new ResizeObserver(() => {
      setStyle(this.element, { "--list-width": `${this.element.clientWidth}px` });
      this.#showLast();
    });
    observer.observe(this.element);
    observer.observe(this.#played);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  tiles(): HTMLElement[] {
    return Array.from(this.element.querySelectorAll(".tile"));
  }

  draw(view: View, lines: string[]) {
    if (view.turn !== this.#drawnTurn) this.#drawPlayed(view);
    const typed = this.#typed;
    while (typed.children.length > lines.length) typed.firstElementChild?.remove();
    while (typed.children.length < lines.length) typed.append(newRow());
    lines.forEach((word, place) => {
      const row = typed.children[place];
      this.#drawLetters(row, { word }, this.length);
      row.classList.toggle("current", place === lines.length - 1);
      setAttribute(row, "aria-label", `${t("core.your_guess")}, ${upper(word) || t("core.empty")}`);
    });
  }

  #drawPlayed({ turn, boards: [board], aids, one_left, status }: View) {
    this.#drawnTurn = turn;
    board.rows.forEach((guess, place) => this.#drawGuess(guess, place));
    this.#rows.at(-1)?.classList.toggle("solved", board.solved);
    this.#played.querySelectorAll(".aid").forEach((note) => note.remove());
    for (const { kind, after } of aids) {
      const note = h("p.aid", t(`workbench.${kind}`));
      this.#played.insertBefore(note, this.#rows[after] ?? null);
    }
    this.#played.hidden = !this.#played.children.length;
    this.#legend.hidden = turn > 0;
    const hinted = one_left !== null && status === "playing";
    const hint = hinted ? t(one_left ? "workbench.one_left" : "workbench.many_left") : "";
    if (hint !== this.#hint.textContent) this.#hint.textContent = hint;
    this.#hint.classList.toggle("certain", one_left === true);
    this.#showLast();
  }

  #drawGuess(guess: Row, place: number) {
    const row = (this.#rows[place] ??= this.#played.appendChild(newRow()));
    const [counts, , left] = row.children;
    if (!counts.children.length) {
      fill(counts, countChip("exact", guess.exact), countChip("near", guess.near));
    }
    this.#drawLetters(row, guess, 0);
    const said = [t("core.row", { number: place + 1 }), describeRow(guess)];
    const count = guess.words_left;
    if (count !== null) {
      said.push(t("workbench.words_left", { count }));
      const figure = [h("b", formatNumber(count)), t("workbench.left", { count })];
      if (!left) row.append(h("span.words-left", figure));
    }
    setAttribute(row, "aria-label", said.join(", "));
  }

  /** Letters past the secret's end can never be Suns, so they give up their width first. */
  #drawLetters(row: Element, guess: Parameters<typeof drawTiles>[1], fewest: number) {
    const letters = row.children[1];
    drawTiles(letters, guess, fewest);
    const beyond = [...letters.children].slice(this.length);
    beyond.forEach((tile) => tile.classList.add("beyond"));
    setStyle(letters as HTMLElement, { "--beyond": beyond.length });
  }

  #showLast() {
    const played = this.#played;
    played.classList.toggle("scrolls", played.scrollHeight > played.clientHeight + 1);
    played.scrollTop = played.scrollHeight;
  }
}
