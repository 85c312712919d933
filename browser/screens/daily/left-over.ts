// A daily game that midnight interrupted comes before today's, for as long as it still counts.

import { openView } from "../../game/opening.ts";
import { courierOf } from "../../game/outbox/couriers.ts";
import { api } from "../../lib/api.ts";
import { getToday } from "../../lib/games.ts";
import type { View } from "../../lib/types.ts";

/** The game to show: one of those that this device last saw in play, or else `todays`. */
export async function leftOver(earlier: View[], todays: View, signal: AbortSignal): Promise<View> {
  const hasMoves = ({ id }: View) => courierOf(id).outbox.moves.length > 0;
  const begun = earlier.filter((view) => view.turn > 0 || hasMoves(view));
  if (!begun.length || hasMoves(todays)) return todays;
  const { still_open = [] } = await getToday();
  const id = begun.find(({ date }) => still_open.some((open) => open.date === date))?.id;
  if (!id) return todays;
  const request = api("GET /games/{game_id}", { path: { game_id: id } });
  const view = await openView(request, (kept) => kept.id === id);
  if (view.status !== "playing" && !hasMoves(view)) return todays;
  if (!signal.aborted) history.replaceState(null, "", `#/game/${id}`);
  return view;
}
