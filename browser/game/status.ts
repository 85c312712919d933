// The line above the board, and notices under it.

import type { View } from "../lib/types.ts";
import { fill, h, iconButton } from "../lib/dom.ts";
import { t } from "../lib/text.ts";
import { clearToast } from "../lib/toast.ts";
import { askToConfirm, fetchFinale, showDialog } from "../shell/dialogs.ts";
import { prefetch } from "../shell/release.ts";

const FLAG = "M6 21V4m0 1h12l-3 4 3 4H6";

const button = (label: string, look: string, onclick: () => unknown) =>
  h(`button.button.${look}`, { onclick }, label);

export class StatusLine {
  readonly element: HTMLElement;
  #facts = h("p.facts");
  #buttons = h("div.status-buttons");
  #delay = h("p.notice");
  #news = h("p.notice");

  constructor(view: View, resign: () => unknown) {
    const clue = view.challenge?.clue;
    const giveUp = async () => {
      const action = t("core.resign");
      if (await askToConfirm({ loss: t("core.resign_warning"), action })) resign();
    };
    fill(this.#buttons, iconButton(t("core.resign"), FLAG, giveUp));
    this.element = h(
      "div.status",
      this.#facts,
      this.#buttons,
      clue && h("p.notice", t("core.clue", { clue })),
      h("div.notices", { role: "status" }, this.#delay, this.#news),
    );
  }

  showFacts(facts: string[]) {
    fill(this.#facts, ...facts.map((fact) => h("span", fact)));
  }

  showEnd(view: View) {
    this.showFacts([t(`core.status.${view.status}`)]);
    const result = button(t("core.result"), "small", () => showDialog("ending"));
    const another = button(t("core.new_game"), "small.primary", async () =>
      (await fetchFinale()).startAnother(view),
    );
    prefetch(fetchFinale());
    result.id = "open-ending";
    fill(this.#buttons, result, another);
  }

  /** `code` names what is holding up a move, if anything is. */
  showDelay(code: string | null) {
    const text = code ? t(code === "rate_limited" ? "core.slow_down" : "core.resending") : "";
    if (text === this.#delay.textContent) return;
    this.#delay.textContent = text;
    if (text) clearToast(); // It would cover the notice.
  }

  offer(news: string, label: string, onclick: () => unknown) {
    fill(this.#news, news, button(label, "small.primary", onclick));
  }
}
