// Whom this page acts for. Every request says so, and the server refuses one that has come to be
// someone else's. A tab keeps its own player when another tab changes the stored one.

import { recall, remember } from "./storage.ts";

/** `seen` is whether this browser had a player. Release 1.0.0 stored only that. */
export const stored = () => recall("visitor", { seen: false, player: "" });

let player = stored().player || null;

/** Null on a first visit until the server has answered, and after signing out. */
export const playerId = (): string | null => player;

export function setPlayer(id: string | null): void {
  player = id;
  remember("visitor", id ? { seen: true, player: id } : null);
}
