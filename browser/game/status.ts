// The line above the board, and notices under it.

import type { View } from "../lib/types.ts";
import { fill, h, iconButton } from "../lib/dom.ts";
import { t } from "../lib/text.ts";
import { clearToast } from "../lib/toast.ts";
import { askToConfirm, showDialog } from "../shell/dialogs.ts";
import { startAnother } from "./new-game.ts";

const FLAG = "M6 21V4m0 1h12l-3 4 3 4H6";

export class StatusLine {
  readonly element: HTMLElement;
  #facts = h("p", { class: "facts" });
  #buttons = h("div", { class: "status-buttons" });
  #delay = h("p", { class: "notice" });
  #news = h("p", { class: "notice" });

  constructor(view: View, resign: () => unknown) {
    const clue = view.challenge?.clue;
    const giveUp = async () => {
      const action = t("core.resign");
      if (await askToConfirm({ title: action, loss: t("core.resign_warning"), action })) resign();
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

  showFacts(facts: string[]) {
    fill(
      this.#facts,
      facts.map((fact) => h("span", {}, fact)),
    );
  }

  showEnd(view: View) {
    this.showFacts([t(`core.status.${view.status}`)]);
    const result = {
      class: "button small",
      id: "open-ending",
      onclick: () => showDialog("ending"),
    };
    const another = { class: "button small primary", onclick: () => startAnother(view) };
    fill(
      this.#buttons,
      h("button", result, t("core.result")),
      h("button", another, t("core.new_game")),
    );
  }

  /** `code` names what is holding up a move, if anything is. */
  showDelay(code: string | null) {
    const text = code ? t(code === "rate_limited" ? "core.slow_down" : "core.resending") : "";
    if (text === this.#delay.textContent) return;
    this.#delay.textContent = text;
    if (text) clearToast(); // It would cover the notice.
  }

  offerNewDay(onclick: () => unknown) {
    fill(
      this.#news,
      t("core.new_day"),
      h("button", { class: "button small primary", onclick }, t("core.play")),
    );
  }
}
