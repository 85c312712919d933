// This tab's couriers. They work whichever screen is open.

import { playerId } from "../../lib/player.ts";
import { storedNames } from "../../lib/storage.ts";
import { hasOldKeys } from "../editor.ts";
import { Courier } from "./courier.ts";
import { Outbox, storedMoves } from "./outbox.ts";

const couriers: Record<string, Courier> = {};

export function courierOf(game: string, player = playerId() ?? "") {
  return (couriers[player + game] ??= new Courier(new Outbox(player, game)));
}

/** Sends the waiting moves of all the page's player's games. */
export async function sendWaiting() {
  if (storedNames("draft:").some(hasOldKeys))
    await import("./old-drafts.ts").then(({ adoptDrafts }) => adoptDrafts()).catch(() => {});
  const games = new Set(storedMoves(playerId()).map(({ game }) => game));
  await Promise.all([...games].map((game) => courierOf(game).send()));
}
