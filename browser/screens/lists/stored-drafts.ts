// Drafts on this device: for each player, one of a new list and one of each kept list.

import { playerId } from "../../lib/player.ts";
import { recall, remember, storedNames } from "../../lib/storage.ts";
import { BLANK, isEmpty, type Draft } from "./draft.ts";

/** Stands for the id of a list that has not been saved. */
export const NEW = "new";

const start = (player: string | null) => `list:${player}:`;

export function recallDraft(id: string, player = playerId()): Draft | null {
  const draft = recall(start(player) + id, BLANK);
  return isEmpty(draft) ? null : draft;
}

/** Null forgets it. */
export function rememberDraft(id: string, draft: Draft | null, player = playerId()): void {
  remember(start(player) + id, draft);
}

export function draftIds(): string[] {
  const own = start(playerId());
  return storedNames(own).map((name) => name.slice(own.length));
}

export function eraseDrafts(): void {
  for (const id of draftIds()) rememberDraft(id, null);
}
