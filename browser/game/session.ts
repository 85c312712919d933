// One game's line to the server: moves are resent until they are answered, and tabs keep in step.

import type { Body } from "../lib/routes.ts";
import type { MoveKind, View } from "../lib/types.ts";
import { hasCode } from "../lib/errors.ts";
import { api } from "../lib/api.ts";

const WORTH_RESENDING = ["offline", "unavailable", "rate_limited"];
const OUT_OF_STEP = ["stale_turn", "game_over"];
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 5000;

export class Session {
  #tabs: BroadcastChannel;
  #moving = 0;
  #lastMove: Promise<unknown> = Promise.resolve();

  /** `caughtUp` follows a move made elsewhere; `delayed` names what is holding up a move. */
  constructor(
    public view: View,
    readonly listener: { caughtUp: () => void; delayed: (code: string | null) => void },
    readonly signal: AbortSignal,
  ) {
    this.#tabs = new BroadcastChannel(`lunisol ${view.id}`);
    const look = () => !this.#moving && !document.hidden && this.#refresh();
    this.#tabs.onmessage = look;
    document.addEventListener("visibilitychange", look, { signal });
    addEventListener("online", look, { signal });
    signal.addEventListener("abort", () => this.#tabs.close());
  }

  /** Makes a move, after any that is under way, and updates `view`. Rejects with the refusal. */
  play(kind: MoveKind, word?: string) {
    this.#moving += 1;
    const move = this.#lastMove
      .then(() => this.#move(kind, word))
      .finally(() => (this.#moving -= 1));
    this.#lastMove = move.catch(() => {});
    return move;
  }

  async #move(kind: MoveKind, word?: string) {
    try {
      this.view = await this.#deliver({ turn: this.view.turn, kind, word });
      if (!this.signal.aborted) this.#tabs.postMessage(null);
    } catch (error) {
      if (hasCode(error, ...OUT_OF_STEP)) await this.#refresh();
      throw error;
    } finally {
      this.listener.delayed(null);
    }
  }

  /** Sending a move twice is harmless, since it names its turn. */
  async #deliver(body: Body<"POST /games/{game_id}/moves">): Promise<View> {
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      try {
        return await api("POST /games/{game_id}/moves", { path: { game_id: this.view.id }, body });
      } catch (error) {
        if (!hasCode(error, ...WORTH_RESENDING)) throw error;
        this.listener.delayed(error.code);
        await untilOnline(pause);
        if (this.signal.aborted) throw error;
      }
    }
  }

  async #refresh() {
    const path = { game_id: this.view.id };
    const view = await api("GET /games/{game_id}", { path }).catch(() => null);
    if (!view || view.turn <= this.view.turn || this.signal.aborted) return;
    this.view = view;
    this.listener.caughtUp();
  }
}

async function untilOnline(longestMs: number) {
  const over = new AbortController();
  await new Promise((resolve) => {
    addEventListener("online", resolve, { signal: over.signal });
    setTimeout(resolve, longestMs);
  });
  over.abort();
}
