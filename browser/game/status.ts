// The line above the board, and notices under it.

import type { View } from "../lib/types.ts";
import { fill, h, iconButton } from "../lib/dom.ts";
import { t } from "../lib/text.ts";
import { clearToast } from "../lib/toast.ts";
import { askToConfirm, fetchFinale, showDialog } from "../shell/dialogs.ts";
import { prefetch } from "../shell/release.ts";
import { isWrong, type Move } from "./outbox/outbox.ts";
import { describeHeld, nameMoves } from "./speech.ts";

const FLAG = "M6 21V4m0 1h12l-3 4 3 4H6";

const button = (label: string, look: string, onclick: () => unknown) =>
  h(`button.button.${look}`, { onclick }, label);

/** A text that has not changed is left alone, or a screen reader would say it at every key. */
function say(notice: HTMLElement, text: string) {
  if (text === notice.textContent) return;
  notice.textContent = text;
  if (text) clearToast(); // It would cover the notice.
}

export class StatusLine {
  readonly element: HTMLElement;
  readonly clue = h("div.notice.own-clue", { role: "status", tabindex: 0 });
  #facts = h("p.facts");
  #buttons = h("div.status-buttons");
  #delay = h("p.notice");
  #held = h("p");
  #send: HTMLElement;
  #question: HTMLElement;
  #news = h("p.notice");

  constructor(actions: Record<"resign" | "send" | "drop", () => void>) {
    const giveUp = async () => {
      const action = t("core.resign");
      if (await askToConfirm({ loss: t("core.resign_warning"), action })) actions.resign();
    };
    fill(this.#buttons, iconButton(t("core.resign"), FLAG, giveUp));
    this.#send = button(t("core.send"), "small.primary", actions.send);
    const drop = button(t("core.drop"), "small", actions.drop);
    this.#question = h("div.notice.held", this.#held, this.#send, drop);
    this.element = h(
      "div.status",
      this.#facts,
      this.#buttons,
      this.clue,
      h("div.notices", { role: "status" }, this.#delay, this.#question, this.#news),
    );
  }

  showFacts(facts: string[]) {
    fill(this.#facts, ...facts.map((fact) => h("span", fact)));
  }

  showEnd(view: View) {
    this.showFacts([t(`core.status.${view.status}`)]);
    const result = button(t("core.result"), "small", () => showDialog("ending"));
    const next = t(view.assignment ? "assignments.next" : "core.new_game");
    const another = button(next, "small.primary", async () =>
      (await fetchFinale()).startAnother(view),
    );
    prefetch(fetchFinale());
    result.id = "open-ending";
    fill(this.#buttons, result, another);
  }

  /** `delay` is the courier's. Waiting guesses are in their rows, so only other moves are named. */
  showDelay(delay: string, waiting: Move[]) {
    const cutOff = waiting.length ? "core.resending" : "core.error.offline";
    const state = t(["slow", "rate_limited"].includes(delay) ? "core.slow" : cutOff);
    const moves = nameMoves(waiting.filter(({ word }) => !word));
    say(this.#delay, delay && state + (moves && `\n${t("core.waiting", { moves })}`));
  }

  showHeld(held: Move[], playing: boolean) {
    this.#send.hidden = !playing || held.every(isWrong);
    this.#question.hidden = !held.length;
    say(this.#held, describeHeld(held));
  }

  offer(news: string, label: string, onclick: () => unknown) {
    fill(this.#news, news, button(label, "small.primary", onclick));
  }
}
