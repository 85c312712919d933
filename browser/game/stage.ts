// Shows a game. The page is brought up to date at once, and the animation only catches up with it,
// so nothing ever waits for an animation.

import type { Drawing } from "../drawings/drawing.ts";
import type { View } from "../lib/types.ts";
import type { Keyboard } from "./keyboard.ts";
import type { StatusLine } from "./status.ts";
import { h } from "../lib/dom.ts";
import { clearToast, toast } from "../lib/toast.ts";
import { call, later, Queue, sequence, together } from "../motion/queue.ts";
import { bounce, explode, flip, paint, pop, shake } from "../motion/steps.ts";
import { fetchDialog, showDialog } from "../shell/dialogs.ts";
import { playSound } from "../sound/sound.ts";
import { describeChange, verdict } from "./speech.ts";

interface Parts {
  drawing: Drawing;
  keyboard: Keyboard;
  status: StatusLine;
  field: HTMLElement;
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
    this.layOutKeys();
    this.#settle(view);
  }

  layOutKeys() {
    this.parts.keyboard.layOut();
    this.parts.keyboard.paint(this.view.boards);
    this.parts.drawing.decorateKeys?.(this.parts.keyboard.letters);
  }

  draw(view: View, lines: string[]) {
    const before = this.view;
    this.view = view;
    this.parts.drawing.draw(view, view.status === "playing" ? lines : []);
    if (view.turn === before.turn) return;
    this.#announcer.replaceChildren(h("span", describeChange(before, view)));
    this.#queue.add(later(() => this.#turnOver()));
    if (view.status === "playing") return;
    this.#queue.add(...this.#finale(view));
    fetchDialog("ending").catch(() => {}); // Fetched while the tiles fly.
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
    this.element.dataset.status = view.status;
    if (view.status === "playing") this.parts.status.showFacts(this.parts.drawing.facts(view));
    else this.parts.status.showEnd(view);
  }

  #finale(view: View) {
    const winners = () => (view.status === "won" ? this.#all(".row.solved") : []);
    return [
      call(() => toast(verdict(view))),
      call(() => playSound(view.status)),
      later(() => together(winners().map((row) => bounce(this.#all(".tile", row))))),
      later(() => explode(this.#all(".tile"))),
      call(() => showDialog("ending")),
    ];
  }

  #all(selector: string, within: HTMLElement = this.element): HTMLElement[] {
    return Array.from(within.querySelectorAll(selector));
  }
}
