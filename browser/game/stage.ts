// Shows a game. The page is brought up to date at once, and the animation only catches up with it,
// so nothing ever waits for an animation.

import type { Drawing } from "../drawings/drawing.ts";
import type { View } from "../lib/types.ts";
import type { Keyboard } from "./keyboard.ts";
import type { StatusLine } from "./status.ts";
import { h } from "../lib/dom.ts";
import { clearToast, toast } from "../lib/toast.ts";
import { call, later, Queue, sequence, together } from "../motion/queue.ts";
import { flip, paint, pop, shake } from "../motion/steps.ts";
import { fetchDialog, fetchFinale } from "../shell/dialogs.ts";
import { prefetch } from "../shell/release.ts";
import { playSound } from "../sound/sound.ts";
import { describeChange } from "./speech.ts";

export type ShowClue = (notice: HTMLElement, view: View) => void;

interface Parts {
  drawing: Drawing;
  keyboard: Keyboard;
  status: StatusLine;
  field: HTMLElement;
  showClue?: ShowClue;
}

export class Stage {
  readonly element: HTMLElement;
  #queue: Queue;
  #announcer = h("p.unseen", { role: "log" });

  constructor(
    public view: View,
    readonly parts: Parts,
    signal: AbortSignal,
  ) {
    const { drawing, keyboard, status, field } = parts;
    this.#queue = new Queue(signal);
    this.element = h(
      "div.game",
      { "data-palette": view.variant, "data-game": view.id },
      status.element,
      field,
      drawing.elements,
      keyboard.element,
      this.#announcer,
    );
    signal.addEventListener("abort", clearToast);
    drawing.draw(view, [""]);
    this.#all("[data-due]").forEach(paint);
    drawing.decorateKeys?.(keyboard.letters);
    this.#settle(view);
  }

  draw(view: View, lines: string[]) {
    const before = this.view;
    this.view = view;
    this.parts.drawing.draw(view, view.status === "playing" ? lines : []);
    if (view.turn === before.turn) return;
    this.#announcer.replaceChildren(h("span", describeChange(before, view)));
    this.#queue.add(later(() => this.#turnOver()));
    // The server has just answered, and the end may be one move away.
    prefetch(fetchFinale(), fetchDialog("ending"));
    if (view.status === "playing") return;
    void fetchFinale().then(({ finale }) => this.#queue.add(...finale(view, this.element)));
  }

  popLetter() {
    const tiles = this.#all(".row.current").flatMap((row) =>
      [...row.querySelectorAll(".tile:not(:empty)")].slice(-1),
    );
    this.#queue.now(together(tiles.map(pop)));
  }

  refuse(reason: string) {
    toast(reason);
    playSound("refusal");
    this.#queue.now(together(this.#all(".row.current").map(shake)));
  }

  /** Flips all that is due by now, so that a fast player never builds up a backlog. */
  #turnOver() {
    const { view } = this;
    const rows = this.#all(".row")
      .map((row) => this.#all("[data-due]", row))
      .filter((row) => row.length);
    const flips = rows.map((tiles, place) => flip(tiles, { audible: place === rows.length - 1 }));
    return sequence([together(flips), call(() => this.#settle(view))]);
  }

  #settle(view: View) {
    this.parts.keyboard.paint(view.boards);
    this.parts.showClue?.(this.parts.status.clue, view);
    this.element.dataset.status = view.status;
    if (view.status === "playing") this.parts.status.showFacts(this.parts.drawing.facts(view));
    else this.parts.status.showEnd(view);
  }

  #all(selector: string, within: HTMLElement = this.element): HTMLElement[] {
    return Array.from(within.querySelectorAll(selector));
  }
}
