// Where a board's first view comes from: the server, or this device if the server does not answer.

import { hasCode } from "../lib/errors.ts";
import { playerId } from "../lib/player.ts";
import type { View } from "../lib/types.ts";
import { STALL_MS } from "./outbox/courier.ts";
import { courierOf } from "./outbox/couriers.ts";
import { forgetOldGames, keepView, keptViews } from "./outbox/views.ts";

/** `isWanted` tells, among the kept views, those that `request` may be asking for. */
export function openView(request: Promise<View>, isWanted: (view: View) => boolean): Promise<View> {
  const kept = () => keptViews(playerId()).filter(isWanted).at(-1);
  const before = kept();
  const asker = playerId();
  const answer = request.then((view) => {
    // A move may have been answered meanwhile. If not, the server is right even about an earlier turn.
    const now = kept();
    if (now?.id === view.id && now.turn > view.turn && now.turn !== before?.turn) return now;
    forgetOldGames();
    keepView(asker ?? playerId(), view);
    return view;
  });
  if (!before) return answer;
  return new Promise((resolve, reject) => {
    const makeDo = () => {
      courierOf(before.id).catchUp();
      resolve(before);
    };
    const stall = setTimeout(() => before.status === "playing" && makeDo(), STALL_MS);
    answer
      .then(resolve, (error) =>
        hasCode(error, "offline", "unavailable") ? makeDo() : reject(error),
      )
      .finally(() => clearTimeout(stall));
  });
}
