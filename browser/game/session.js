// One game's line to the server: moves are resent until they are answered, and tabs keep in step.

/** @import {MoveKind, View} from "../lib/types.js" */
import { ApiError } from "../lib/errors.ts";
import { api } from "../legacy/adapter.js";

const WORTH_RESENDING = ["offline", "unavailable", "rate_limited"];
const OUT_OF_STEP = ["stale_turn", "game_over"];
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 5000;

export class Session {
  #moving = 0;
  /** @type {Promise<unknown>} */
  #lastMove = Promise.resolve();

  /**
   * @param {View} view
   * @param {{caughtUp: () => void, delayed: (code: string | null) => void}} listener
   *   `caughtUp` follows a move made elsewhere; `delayed` names what is holding up a move.
   * @param {AbortSignal} signal
   */
  constructor(view, listener, signal) {
    this.view = view;
    this.listener = listener;
    this.signal = signal;
    this.tabs = new BroadcastChannel(`lunisol ${view.id}`);
    const look = () => !this.#moving && !document.hidden && this.#refresh();
    this.tabs.onmessage = look;
    document.addEventListener("visibilitychange", look, { signal });
    addEventListener("online", look, { signal });
    signal.addEventListener("abort", () => this.tabs.close());
  }

  /**
   * Makes a move, after any that is under way, and updates `view`. Rejects with the refusal.
   * @param {MoveKind} kind
   * @param {string} [word]
   */
  play(kind, word) {
    this.#moving += 1;
    const move = this.#lastMove
      .then(() => this.#move(kind, word))
      .finally(() => (this.#moving -= 1));
    this.#lastMove = move.catch(() => {});
    return move;
  }

  /**
   * @param {MoveKind} kind
   * @param {string} [word]
   */
  async #move(kind, word) {
    try {
      this.view = await this.#deliver({ turn: this.view.turn, kind, word });
      if (!this.signal.aborted) this.tabs.postMessage(null);
    } catch (error) {
      if (error instanceof ApiError && OUT_OF_STEP.includes(error.code)) await this.#refresh();
      throw error;
    } finally {
      this.listener.delayed(null);
    }
  }

  /**
   * Sending a move twice is harmless, since it names its turn.
   * @param {object} body
   * @returns {Promise<View>}
   */
  async #deliver(body) {
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      try {
        return await api(`games/${this.view.id}/moves`, { body });
      } catch (error) {
        if (!(error instanceof ApiError && WORTH_RESENDING.includes(error.code))) throw error;
        this.listener.delayed(error.code);
        await untilOnline(pause);
        if (this.signal.aborted) throw error;
      }
    }
  }

  async #refresh() {
    /** @type {View | null} */
    const view = await api(`games/${this.view.id}`).catch(() => null);
    if (!view || view.turn <= this.view.turn || this.signal.aborted) return;
    this.view = view;
    this.listener.caughtUp();
  }
}

/** @param {number} longest Milliseconds. */
function untilOnline(longest) {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(longest);
    addEventListener("online", resolve, { signal });
    setTimeout(resolve, longest);
  });
}
