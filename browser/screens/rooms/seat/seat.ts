// `#/seat/ID`: a player in a room. One stream serves the board and the pages before and after it.

import { unless } from "../../../lib/errors.ts";
import { setLoading } from "../../../shell/loading.ts";
import { go, showFailure, type Route } from "../../../shell/router.ts";
import { mount } from "../../../ui/page.tsx";
import { LiveRoom } from "../live/live-room.ts";
import { Gone } from "../parts/notices.tsx";
import { announce } from "./announcer.ts";
import { showBoard } from "./board.tsx";
import { waitingPages } from "./waiting.tsx";

/** Where a player has no business any more, the route that they follow. */
function wayOut({ room: { id, next, you } }: LiveRoom) {
  if (next) return `seat/${next}`;
  return you ? null : `wall/${id}`;
}

export default async function seat(route: Route): Promise<void> {
  const { arg, signal } = route;
  const live = await unless("not_found", LiveRoom.open(arg, signal));
  if (!live) return mount({ default: Gone }, route);
  /** The game on the board, or null for the pages around it. */
  let shown: string | null | undefined;
  let scene = new AbortController();
  let settling: (() => Promise<unknown>) | undefined;

  const show = async (game: string | null) => {
    const before = shown;
    shown = game;
    await settling?.();
    if (shown !== game || signal.aborted) return;
    settling = undefined;
    setLoading(true); // Keys that are pressed meanwhile are kept for the board.
    scene.abort();
    const own = (scene = new AbortController());
    signal.addEventListener("abort", () => own.abort());
    if (before || game) document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
    if (!game) return mount({ default: waitingPages(live) }, { ...route, signal: own.signal });
    const board = await showBoard(live, { game, before }, own.signal);
    if (!own.signal.aborted) settling = board;
  };
  const follow = () => {
    const gone = live.state === "gone";
    const way = !gone && wayOut(live);
    if (way) return go(way, { replace: true });
    const game = !gone && live.room.phase === "playing" ? live.room.game : null;
    if (game !== shown) show(game).catch((error: unknown) => showFailure(error, signal));
  };
  if (signal.aborted) return;
  live.watch(follow, signal);
  announce(live, signal);
  follow();
}
