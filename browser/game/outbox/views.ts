// The last view of each recent game. Tabs keep in step by it, and it is shown without a connection.

import { recall, remember, storedNames } from "../../lib/storage.ts";
import type { View } from "../../lib/types.ts";

/** How many of each are kept. A name goes on with its game's id, and ids sort by age. */
const MOST = { view: 30, move: 1000, draft: 1000, pad: 1000 };

/** A player's views of one game or of all, the latest date last. */
export function keptViews(player: string | null, game = ""): View[] {
  return storedNames(`view:${game}`)
    .map((name) => recall(name, { player: "", view: {} as View }))
    .flatMap((kept) => (kept.player === player ? kept.view : []))
    .sort((one, other) => `${one.date}`.localeCompare(`${other.date}`));
}

export function keepView(player: string | null, view: View) {
  remember(`view:${view.id}`, { player, view });
}

export function forgetView(game: string) {
  remember(`view:${game}`, null);
}

export function forgetOldGames() {
  for (const [kind, most] of Object.entries(MOST))
    for (const name of storedNames(`${kind}:`).slice(0, -most)) remember(name, null);
}
