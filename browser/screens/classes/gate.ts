// The router asks this before each screen, on a machine that remembers a class.

import { playerId, stored } from "../../lib/player.ts";
import { watch } from "../../lib/storage.ts";
import { loadScreenFiles } from "../../shell/files.ts";
import { go, showScreen, type Screen } from "../../shell/router.ts";
import { whoAddress } from "../players/switching.ts";
import {
  endSignIn,
  forgetPupil,
  isPupil,
  namesRoute,
  NOT_FOR_PUPILS,
  remembered,
  tab,
} from "./machine.ts";
import { hasNameTag, hideNameTag, showNameTag } from "./name-tag.ts";

/** The screens at which the machine changes hands. */
const WAYS_IN = ["code", "card", "who", "link", "invite"];
const CHECK_MS = 5000;

/** Gives what takes the place of the screen called `name`, if anything does. */
export async function gate(name: string): Promise<Screen | undefined> {
  await loadScreenFiles();
  // An adult has signed in over the pupil.
  if (!isStale() && !isPupil()) forgetPupil();
  if (isOver()) endSignIn();
  const route = detour(name);
  if (isPupil() && tab.knowsPupil) showNameTag(remembered().name);
  else hideNameTag();
  if (route) return async ({ signal }) => void (signal.aborted || go(route, { replace: true }));
  return undefined;
}

function detour(name: string): string | undefined {
  const askWho = whoAddress().slice(2);
  if (WAYS_IN.includes(name)) return void (tab.knowsPupil = false);
  if (isStale()) return askWho;
  // Left to itself, a page with no player would make a guest.
  if (!playerId()) return NOT_FOR_PUPILS.includes(name) ? askWho : namesRoute();
  if (!isPupil()) return undefined;
  tab.knowsPupil ||= !remembered().until;
  if (!tab.knowsPupil) return askWho;
  return !name || NOT_FOR_PUPILS.includes(name) ? "my-class" : undefined;
}

function isOver(): boolean {
  const { until } = remembered();
  return isPupil() && until > 0 && until <= Date.now();
}

/** Whether another tab has signed this one's pupil out, or somebody else in. */
const isStale = () => (playerId() ?? "") !== stored().player;

function check() {
  if (hasNameTag() && (isOver() || isStale())) void showScreen();
}

// A timer for the whole wait would stand still while the machine sleeps.
setInterval(check, CHECK_MS);
watch("visitor", check);
