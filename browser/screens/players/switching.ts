// Changing the page's player.

import { storedMoves } from "../../game/outbox/outbox.ts";
import { playerId, setPlayer } from "../../lib/player.ts";
import { toast } from "../../lib/toast.ts";
import { forgetLastGame } from "../../shell/bar.ts";
import { go, showScreen } from "../../shell/router.ts";

/** Addresses that mean nothing to another player. */
const PERSONAL =
  /^(game|review|league|class|projector|cards|assign|report|seat|wall|room-results|list(?!\/new)|results(?!\/challenge))\b/;

/** The link to the screen that asks who is playing, and then leads back here. */
export function whoAddress(): string {
  return `#/who?${new URLSearchParams({ next: location.hash.slice(2) })}`;
}

/** Only this device knows of them, so it must ask the server to `keep` such a guest. */
export function hasUnsentMoves(player: string | null = null): boolean {
  return storedMoves(player).length > 0;
}

/** Goes on to the route `next`, as this player. */
export function carryOn(id: string, next: string): void {
  const another = (playerId() ?? id) !== id;
  if (id !== playerId()) forgetLastGame();
  setPlayer(id);
  go(another && PERSONAL.test(next) ? "" : next, { replace: true });
}

/** For when the player has signed this device out, or deleted themselves. */
export function leave(message: string): void {
  setPlayer(null);
  forgetLastGame();
  void showScreen();
  toast(message);
}
