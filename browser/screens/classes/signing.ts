// Signing a pupil in and out.

import { sentOrStalled } from "../../game/outbox/settling.ts";
import { api, getVisitor } from "../../lib/api.ts";
import { playerId } from "../../lib/player.ts";
import { changeSettings } from "../../lib/settings.ts";
import { t } from "../../lib/text.ts";
import { carryOn, hasUnsentMoves } from "../players/switching.ts";
import { endSignIn, isPupil, note, remembered, tab } from "./machine.ts";
import type { OwnClass } from "./types.ts";

/** For a request that needs no player. Without it, a first visit would make a guest. */
export const AS_NOBODY = { player: "nobody" };
const SIGN_OUT_PATIENCE_MS = 3000;

type Send = (keep: boolean, player: string | null) => Promise<{ player: string }>;

/** Whoever has the machine is set aside or signed out, and the pupil goes to their front page. */
export async function signIn(send: Send): Promise<void> {
  const { player } = await getVisitor();
  if (player === playerId()) await sentOrStalled();
  const pupil = await send(hasUnsentMoves(player), player);
  changeSettings({ sound: false });
  await carryOnAs(pupil.player, "my-class");
}

/** Makes the pupil who has the cookie the page's player. */
export async function carryOnAs(pupil: string, next: string): Promise<void> {
  noteOwnClass(pupil, await api("GET /me/class", { player: pupil }));
  tab.knowsPupil = true;
  carryOn(pupil, next);
}

/** The teacher may have changed the pupil's name or the class's code. */
export async function getOwnClass(): Promise<OwnClass> {
  const own = await api("GET /me/class", { gone: t("classes.no_pupil") });
  if (isPupil()) noteOwnClass(remembered().pupil, own);
  return own;
}

function noteOwnClass(pupil: string, { code, title, name, seconds_left }: OwnClass): void {
  const until = seconds_left === null ? 0 : Date.now() + seconds_left * 1000;
  note({ code, title, pupil, name, until });
}

/** If the server does not hear of it, the next pupil's sign-in or the day's end does the same. */
export async function signOut(player = playerId()): Promise<void> {
  await sentOrStalled();
  const request = { path: { device_id: "current" }, player, patience: SIGN_OUT_PATIENCE_MS };
  await api("DELETE /me/devices/{device_id}", request).catch(() => {});
  endSignIn();
}
