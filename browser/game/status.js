// The line above the board, and notices under it.

/** @import {View} from "../lib/types.js" */
import { fill, h, iconButton } from "../lib/dom.ts";
import { t } from "../lib/text.ts";
import { clearToast } from "../lib/toast.ts";
import { confirmLazily, showDialog } from "../shell/dialogs.ts";
import { newGameButton } from "./new-game.js";

const FLAG = "M6 21V4m0 1h12l-3 4 3 4H6";

export class StatusLine {
  #facts = h("p", { class: "facts" });
  #buttons = h("div", { class: "status-buttons" });
  #delay = h("p", { class: "notice" });
  #news = h("p", { class: "notice" });

  /**
   * @param {View} view
   * @param {() => unknown} resign
   */
  constructor(view, resign) {
    const clue = view.challenge?.clue;
    const giveUp = async () => {
      const action = t("core.resign");
      const question = { title: action, loss: t("core.resign_warning"), action };
      if (await confirmLazily(question)) resign();
    };
    fill(this.#buttons, iconButton(t("core.resign"), FLAG, giveUp));
    this.element = h(
      "div",
      { class: "status" },
      this.#facts,
      this.#buttons,
      clue && h("p", { class: "notice" }, t("core.clue", { clue })),
      h("div", { class: "notices", role: "status" }, this.#delay, this.#news),
    );
  }

  /** @param {string[]} facts */
  showFacts(facts) {
    fill(
      this.#facts,
      facts.map((fact) => h("span", {}, fact)),
    );
  }

  /** @param {View} view A finished game. */
  showEnd(view) {
    this.showFacts([t(`core.status.${view.status}`)]);
    const result = {
      class: "button small",
      id: "open-ending",
      onclick: () => showDialog("ending"),
    };
    fill(
      this.#buttons,
      h("button", result, t("core.result")),
      newGameButton(view, "button small primary"),
    );
  }

  /** @param {string | null} code What is holding up a move, if anything is. */
  showDelay(code) {
    const text = code ? t(code === "rate_limited" ? "core.slow_down" : "core.resending") : "";
    if (text === this.#delay.textContent) return;
    this.#delay.textContent = text;
    if (text) clearToast(); // It would cover the notice.
  }

  /** @param {() => unknown} onclick */
  offerNewDay(onclick) {
    fill(
      this.#news,
      t("core.new_day"),
      h("button", { class: "button small primary", onclick }, t("core.play")),
    );
  }
}
