// Shows a game. The page is brought up to date at once, and the animation only catches up with it,
// so nothing ever waits for an animation.

/** @import {Drawing, View} from "../lib/types.js" */
/** @import {Keyboard} from "./keyboard.js" */
/** @import {StatusLine} from "./status.js" */
import { h } from "../lib/dom.ts";
import { clearToast, toast } from "../lib/toast.ts";
import { call, later, Queue, sequence, together } from "../motion/queue.js";
import { bounce, explode, flip, paint, pop, shake } from "../motion/steps.js";
import { showDialog } from "../shell/dialogs.ts";
import { playSound } from "../sound/sound.js";
import { describeChange, verdict } from "./speech.js";

export class Stage {
  #announcer = h("p", { class: "unseen", role: "log" });

  /**
   * @param {View} view
   * @param {{drawing: Drawing, keyboard: Keyboard, status: StatusLine, field: HTMLElement}} parts
   * @param {AbortSignal} signal
   */
  constructor(view, { drawing, keyboard, status, field }, signal) {
    this.view = view;
    this.drawing = drawing;
    this.keyboard = keyboard;
    this.status = status;
    this.queue = new Queue(signal);
    this.element = h(
      "div",
      { class: "game", "data-palette": view.variant, "data-game": view.id },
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
    this.keyboard.layOut();
    this.keyboard.paint(this.view.boards);
    this.drawing.decorateKeys?.(this.keyboard.letters);
  }

  /**
   * @param {View} view
   * @param {string[]} lines
   */
  draw(view, lines) {
    const before = this.view;
    this.view = view;
    this.drawing.draw(view, view.status === "playing" ? lines : []);
    if (view.turn === before.turn) return;
    this.#announcer.replaceChildren(h("span", {}, describeChange(before, view)));
    this.queue.add(later(() => this.#turnOver()));
    if (view.status === "playing") return;
    this.queue.add(...this.#finale(view));
    import("../dialogs/ending.js").catch(() => {}); // Fetched while the tiles fly.
  }

  popLetter() {
    const tiles = this.#all(".row.current").flatMap((row) =>
      [...row.querySelectorAll(".tile:not(:empty)")].slice(-1),
    );
    this.queue.now(together(tiles.map(pop)));
  }

  /** @param {string} reason */
  refuse(reason) {
    toast(reason);
    playSound("refusal");
    this.queue.now(together(this.#all(".row.current").map(shake)));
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

  /** @param {View} view */
  #settle(view) {
    this.keyboard.paint(view.boards);
    this.element.dataset.status = view.status;
    if (view.status === "playing") this.status.showFacts(this.drawing.facts(view));
    else this.status.showEnd(view);
  }

  /** @param {View} view */
  #finale(view) {
    const winners = () => (view.status === "won" ? this.#all(".row.solved") : []);
    return [
      call(() => toast(verdict(view))),
      call(() => playSound(view.status)),
      later(() => together(winners().map((row) => bounce(this.#all(".tile", row))))),
      later(() => explode(this.#all(".tile"))),
      call(() => showDialog("ending")),
    ];
  }

  /**
   * @param {string} selector
   * @param {HTMLElement} within
   * @returns {HTMLElement[]}
   */
  #all(selector, within = this.element) {
    return Array.from(within.querySelectorAll(selector));
  }
}
