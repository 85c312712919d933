// Takes an outbox's moves to the server, one at a time, until each has its answer.

import { api } from "../../lib/api.ts";
import { hasCode, isFinal, type ApiError } from "../../lib/errors.ts";
import type { View } from "../../lib/types.ts";
import { isLate, type Move, type Outbox } from "./outbox.ts";
import { forgetView, keepView, keptViews } from "./views.ts";

/** A request that takes this long gets a sign. */
export const STALL_MS = 1500;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 5000;
/** These are about the game or the player, not the move, and asking again would not help. */
const NO_ACCESS = ["not_found", "unauthorized", "wrong_player"];

/** The game's board, while it is on screen. */
export interface Listener {
  changed(): void;
  /** Whether the board has given a refused move back to the player, so that it need not be held. */
  tookBack(move: Move, refusal: ApiError): boolean;
  /** The game is gone, or not this player's to see, or the server has been put back to a backup. */
  invalid(): void;
}

export class Courier {
  listener?: Listener;
  /** What is holding things up: an error's code, "slow", or nothing. */
  delay = "";
  #mayBeBehind = false;
  #sending = false;
  #pause = FIRST_PAUSE_MS;
  #retry = 0;

  constructor(readonly outbox: Outbox) {}

  /** Also fetches the view, in case the game has moved on elsewhere. */
  catchUp() {
    this.#mayBeBehind = true;
    void this.send();
  }

  /** Sends all that waits. If something gets no answer, it is called again later. */
  async send() {
    if (this.#sending) return;
    this.#sending = true;
    clearTimeout(this.#retry);
    try {
      while (this.outbox.waiting.length || (this.#mayBeBehind && this.listener)) await this.#step();
      this.#report("");
    } catch (error) {
      this.#fail(error as ApiError);
    } finally {
      this.#sending = false;
    }
  }

  async #step() {
    const { player, game, waiting } = this.outbox;
    const request = { path: { game_id: game }, player };
    const [move] = waiting;
    const stall = setTimeout(() => this.#report(this.delay || "slow"), STALL_MS);
    try {
      if (move) {
        const body = { turn: move.turn, kind: move.kind, word: move.word };
        this.#keep(await api("POST /games/{game_id}/moves", { ...request, body }));
        this.outbox.drop(move);
      } else this.#keep(await api("GET /games/{game_id}", request));
    } catch (error) {
      if (!move || !isFinal(error) || hasCode(error, "unavailable", ...NO_ACCESS)) throw error;
      this.#refuse(move, error as ApiError);
    } finally {
      clearTimeout(stall);
    }
    this.#pause = FIRST_PAUSE_MS;
    this.#report("");
  }

  #keep(view: View) {
    const { player, game } = this.outbox;
    this.#mayBeBehind = false;
    if (!keptViews(player, game).some(({ turn }) => turn > view.turn)) keepView(player, view);
  }

  #refuse(move: Move, refusal: ApiError) {
    const { outbox } = this;
    const { problem } = refusal;
    this.#mayBeBehind ||= isLate(problem);
    // Another tab may have had the same answer sooner.
    if (outbox.waiting[0]?.name !== move.name) return;
    if (this.listener?.tookBack(move, refusal)) outbox.drop(move);
    else outbox.hold(move, problem);
    if (Number(problem.turn) < move.turn) this.listener?.invalid();
  }

  #fail({ code }: ApiError) {
    if (code === "not_found") {
      this.outbox.drop(...this.outbox.moves);
      forgetView(this.outbox.game);
    }
    if (NO_ACCESS.includes(code)) return this.listener?.invalid();
    this.#retry = setTimeout(() => this.send(), this.#pause);
    this.#pause = Math.min(this.#pause * 2, LONGEST_PAUSE_MS);
    this.#report(code);
  }

  #report(delay: string) {
    this.delay = delay;
    this.listener?.changed();
  }
}
