// One player's moves in one game that the server has not played yet.
//
// A move is given its turn when it is entered, and keeps it. The server plays a move only at that
// turn, and takes it again as a repeat, so any tab may send it any number of times. Each move has
// a key of its own in storage, so tabs need no lock: neither can overwrite what the other entered.

import type { Problem } from "../../lib/errors.ts";
import { recall, remember, storedNames } from "../../lib/storage.ts";
import type { MoveKind } from "../../lib/types.ts";

const BLANK = {
  player: "",
  game: "",
  /** Orders a game's moves as they were entered. */
  place: 0,
  turn: 0,
  kind: "guess" as MoveKind,
  word: "",
  /** A held move is not sent until the player says so. */
  held: false,
  /** What the server said, if it refused this move. */
  problem: {} as Partial<Problem>,
};

export type Move = typeof BLANK & { name: string };

/** Whether the server refused a move for being late, rather than for what it is. */
export const isLate = ({ code }: Partial<Problem>) => code === "stale_turn" || code === "game_over";

/** Whether there is no point in sending it again. */
export const isWrong = ({ problem }: Move) => Boolean(problem.code) && !isLate(problem);

/** A player's moves in one game or in all, in order. */
export function storedMoves(player: string | null, game = ""): Move[] {
  return storedNames(`move:${game}`)
    .map((name) => ({ ...recall(name, BLANK), name }))
    .filter((move) => move.player === player)
    .sort((one, other) => one.place - other.place);
}

/** For a guest whose games have become another player's. */
export function handOverMoves(guest: string | null, player: string) {
  for (const { name, ...move } of storedMoves(guest)) remember(name, { ...move, player });
}

export class Outbox {
  constructor(
    readonly player: string,
    readonly game: string,
  ) {}

  get moves() {
    return storedMoves(this.player, this.game);
  }

  get waiting() {
    return this.moves.filter((move) => !move.held);
  }

  get held() {
    return this.moves.filter((move) => move.held);
  }

  /** Puts a move behind those that wait. `seen` is the turn of the view that the player sees. */
  enter({ kind, word }: { kind: MoveKind; word: string }, seen: number) {
    const { player, game } = this;
    const name = `move:${game}:${Math.random().toString(36).slice(2)}`;
    const turn = Math.max(seen, ...this.waiting.map((move) => move.turn + 1));
    const place = Math.max(0, ...this.moves.map((move) => move.place + 1));
    remember(name, { ...BLANK, player, game, place, turn, kind, word });
    return name;
  }

  drop(...moves: Move[]) {
    for (const { name } of moves) remember(name, null);
  }

  /** Holds a refused move and all behind it, which were entered in the belief that it would count. */
  hold(refused: Move, problem: Problem) {
    // From the back, so that no tab sees a move waiting once the one before it is held.
    for (const { name, ...move } of this.waiting.reverse())
      remember(name, { ...move, held: true, problem: name === refused.name ? problem : {} });
  }

  /** Enters the held moves afresh, but for one that was wrong. */
  release(seen: number) {
    for (const move of this.held) {
      if (!isWrong(move)) this.enter(move, seen);
      this.drop(move);
    }
  }
}
