/** @import {Row, View} from "../../lib/types.js" */
import { fill, h, icon, setAttribute, setStyle } from "../../lib/dom.ts";
import { describeRow } from "../../lib/marks.ts";
import { formatNumber, t, upper } from "../../lib/text.ts";
import { drawTiles } from "../tiles.js";

const BODIES = {
  exact:
    "M12 8a4 4 0 100 8 4 4 0 000-8M12 2.5v2m0 15v2M2.5 12h2m15 0h2M5.3 5.3l1.4 1.4m10.6 10.6l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",
  near: "M10.5 4.5a7.8 7.8 0 109 9.5 6.8 6.8 0 01-9-9.5",
};

/**
 * How many Suns or Moons a guess has.
 * @param {"exact" | "near"} mark
 * @param {number} count
 * @param {"data-due" | "data-shade"} when Whether it is yet to be turned over.
 */
export function countChip(mark, count, when) {
  return h(
    "span",
    { class: `count ${mark}`, [when]: count ? mark : "absent" },
    icon(BODIES[mark]),
    count,
  );
}

/** @param {"exact" | "near"} mark */
function legend(mark) {
  return h(
    "p",
    {},
    h("span", { class: "count", "data-shade": mark }, icon(BODIES[mark])),
    t(`workbench.legend.${mark}`),
  );
}

/** A guess's line: its counts, its letters, and at the end the words that were left. */
function newRow() {
  return h(
    "div",
    { class: "row", role: "img" },
    h("div", { class: "counts" }),
    h("div", { class: "letters" }),
  );
}

export class GuessList {
  /** @type {HTMLElement[]} */
  #rows = [];
  #drawnTurn = -1;
  #played = h("div", {
    class: "played",
    role: "group",
    tabindex: 0,
    "aria-label": t("core.guesses"),
  });
  #typed = h("div", { class: "typed" });
  #hint = h("p", { class: "one-left", role: "status" });
  #legend = h(
    "div",
    { class: "legend" },
    legend("exact"),
    legend("near"),
    h("p", {}, t("workbench.legend.any")),
  );

  /**
   * @param {View} view
   * @param {AbortSignal} signal
   */
  constructor(view, signal) {
    this.length = view.boards[0].length;
    const props = { class: "guess-list", style: { "--length": this.length } };
    this.element = h("div", props, this.#played, this.#typed, this.#hint, this.#legend);
    const observer = new ResizeObserver(() => this.#showLast());
    observer.observe(this.#played);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** @returns {HTMLElement[]} */
  tiles() {
    return Array.from(this.element.querySelectorAll(".tile"));
  }

  /**
   * @param {View} view
   * @param {string[]} lines
   */
  draw(view, lines) {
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

  /** @param {View} view */
  #drawPlayed({ turn, boards: [board], aids, one_left, status }) {
    this.#drawnTurn = turn;
    board.rows.forEach((guess, place) => this.#drawGuess(guess, place));
    this.#rows.at(-1)?.classList.toggle("solved", board.solved);
    this.#played.querySelectorAll(".aid").forEach((note) => note.remove());
    for (const { kind, after } of aids) {
      this.#played.insertBefore(
        h("p", { class: "aid" }, t(`workbench.${kind}`)),
        this.#rows[after] ?? null,
      );
    }
    this.#played.hidden = !this.#played.children.length;
    this.#legend.hidden = turn > 0;
    const hinted = one_left !== null && status === "playing";
    const hint = hinted ? t(one_left ? "workbench.one_left" : "workbench.many_left") : "";
    if (hint !== this.#hint.textContent) this.#hint.textContent = hint;
    this.#hint.classList.toggle("certain", one_left === true);
    this.#showLast();
  }

  /**
   * @param {Row} guess
   * @param {number} place
   */
  #drawGuess(guess, place) {
    const row = (this.#rows[place] ??= this.#played.appendChild(newRow()));
    const [counts, , left] = row.children;
    if (!counts.children.length) {
      fill(
        counts,
        countChip("exact", guess.exact, "data-due"),
        countChip("near", guess.near, "data-due"),
      );
    }
    this.#drawLetters(row, guess, 0);
    const said = [t("core.row", { number: place + 1 }), describeRow(guess)];
    if (guess.words_left !== null) {
      said.push(t("workbench.words_left", { count: guess.words_left }));
      const figure = h("b", {}, formatNumber(guess.words_left));
      if (!left)
        row.append(
          h(
            "span",
            { class: "words-left" },
            figure,
            t("workbench.left", { count: guess.words_left }),
          ),
        );
    }
    setAttribute(row, "aria-label", said.join(", "));
  }

  /**
   * Letters past the secret's end can never be Suns, so they give up their width first.
   * @param {Element} row
   * @param {Parameters<typeof drawTiles>[1]} guess
   * @param {number} fewest
   */
  #drawLetters(row, guess, fewest) {
    const letters = row.children[1];
    drawTiles(letters, guess, fewest);
    const beyond = [...letters.children].slice(this.length);
    beyond.forEach((tile) => tile.classList.add("beyond"));
    setStyle(/** @type {HTMLElement} */ (letters), { "--beyond": beyond.length });
  }

  #showLast() {
    const played = this.#played;
    played.classList.toggle("scrolls", played.scrollHeight > played.clientHeight + 1);
    played.scrollTop = played.scrollHeight;
  }
}
