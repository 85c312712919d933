// The ordinary board. The clock and the places stand in the bar, so the board keeps its size.

import { render, type ComponentChild } from "preact";
import { openView } from "../../../game/opening.ts";
import { courierOf } from "../../../game/outbox/couriers.ts";
import { showGame } from "../../../game/page.ts";
import { api } from "../../../lib/api.ts";
import { find, h } from "../../../lib/dom.ts";
import { isFinal } from "../../../lib/errors.ts";
import { t, upper } from "../../../lib/text.ts";
import { toast } from "../../../lib/toast.ts";
import { untilLoaded } from "../../../shell/loading.ts";
import { playSound } from "../../../sound/sound.ts";
import type { LiveRoom } from "../live/live-room.ts";
import { Finished, Strip } from "./strip.tsx";

/** The longest that a last row may take to turn over, before the round's result replaces it. */
const SETTLE_MS = 2000;
const RETRY_MS = 1000;

const pause = (wait: number) => new Promise((resolve) => setTimeout(resolve, wait));
const getGame = (game_id: string) => api("GET /games/{game_id}", { path: { game_id } });

/** The clock is running, so a failure that may pass is no reason to wait for a tap. */
async function openGame(game: string, signal: AbortSignal) {
  for (;;) {
    try {
      return await openView(getGame(game), ({ id }) => id === game);
    } catch (error) {
      if (isFinal(error) || signal.aborted) throw error;
      await pause(RETRY_MS);
    }
  }
}

/** `before` is the game that was on the board until now. Gives a wait for the last row to turn. */
export async function showBoard(
  live: LiveRoom,
  games: { game: string; before?: string | null },
  signal: AbortSignal,
) {
  const sprint = live.room.format === "sprint";
  const game = await openGame(games.game, signal).then(
    (view) => showGame(view, signal),
    (error: unknown) => (signal.aborted ? undefined : Promise.reject(error)),
  );
  if (!game) return undefined;
  const stage = game.stage.element;
  const add = (root: HTMLElement, child: ComponentChild) => {
    render(child, root);
    signal.addEventListener("abort", () => untilLoaded().then(() => render(null, root)));
    return root;
  };
  stage.classList.add("in-room");
  document.body.classList.add("has-room-strip");
  signal.addEventListener("abort", () => document.body.classList.remove("has-room-strip"));
  find(".brand").replaceWith(add(h("div.room-strip"), <Strip live={live} />));
  stage.append(add(h("div.room-finished"), <Finished live={live} />));
  if (sprint && games.before) tellOutcome(games.before, signal).catch(() => {});

  // The game may also have ended on the player's other device.
  const catchUp = () => {
    const { outbox } = courierOf(games.game);
    const ended = live.room.you?.status !== "playing" && game.view.status === "playing";
    if (ended && !outbox.waiting.length) courierOf(games.game).catchUp();
  };
  live.watch(catchUp, signal);

  const settled = new Promise((resolve) => stage.addEventListener("finished", resolve));
  // In a large room the stream is paced, and the next word should not wait for it.
  void settled.then(() => live.refresh());
  return async () => {
    const { phase, you } = live.room;
    const turning = stage.dataset.status === "playing";
    const endedByMove = you?.status === "won" || game.view.status !== "playing";
    if (phase !== "playing" && turning && endedByMove)
      await Promise.race([settled, pause(SETTLE_MS)]);
  };
}

/** In a sprint the next word is already on the board. */
async function tellOutcome(game: string, signal: AbortSignal) {
  const { status, ending } = await getGame(game);
  // Guesses that were typed behind the last one had no word left to play on.
  const { outbox } = courierOf(game);
  outbox.drop(...outbox.moves);
  if (signal.aborted || !ending) return;
  const words = ending.answers.map(upper).join(", ");
  const count = ending.answers.length;
  toast(status === "won" ? t("rooms.got", { words }) : t("ending.told", { count, words }));
  playSound(status);
}
