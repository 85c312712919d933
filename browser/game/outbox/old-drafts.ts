// Release 1.0.0 kept unsent guesses in the draft, as the keys that were pressed.

import { api, arrive } from "../../lib/api.ts";
import { unless } from "../../lib/errors.ts";
import { once } from "../../lib/once.ts";
import { playerId, stored } from "../../lib/player.ts";
import { recall, storedNames } from "../../lib/storage.ts";
import type { View } from "../../lib/types.ts";
import { Editor, ENTER, hasOldKeys } from "../editor.ts";
import { courierOf } from "./couriers.ts";

/** Moves a draft's guesses to the outbox, from the turn at which they were entered. */
export function adoptDraft(view: View) {
  const name = `draft:${view.id}`;
  if (!hasOldKeys(name)) return;
  const { turn, keys } = recall(name, { turn: 0, keys: [] as string[] });
  const editor = new Editor(view, "");
  for (const key of keys) {
    if (key !== ENTER) editor.press(key);
    else if (editor.isComplete)
      courierOf(view.id).outbox.enter({ kind: "guess", word: editor.take() }, turn);
  }
}

/** A draft does not say whose it is, so the server is asked for its game. Another's is left alone. */
const adoptFor = once(async (player: string) => {
  for (const name of storedNames("draft:").filter(hasOldKeys)) {
    const request = { path: { game_id: name.slice("draft:".length) }, player };
    const view = await unless("not_found", api("GET /games/{game_id}", request));
    if (!view || player !== playerId()) continue;
    adoptDraft(view);
  }
});

export async function adoptDrafts() {
  // That release did not store who the player is.
  if (!playerId() && stored().seen) await arrive();
  const player = playerId();
  if (player) await adoptFor(player);
}
