// The wait for the next screen. Keys pressed meanwhile are kept, in case it is a game.

import { find, setAttribute } from "../lib/dom.ts";

export const earlyKeys: KeyboardEvent[] = [];
const waiting: (() => void)[] = [];

export const isLoading = (): boolean => find("main").hasAttribute("aria-busy");

export function setLoading(loading: boolean): void {
  setAttribute(find("main"), "aria-busy", loading ? "true" : null);
  if (loading) return;
  earlyKeys.length = 0;
  for (const resume of waiting.splice(0)) resume();
}

/** Resolves once no screen is on its way. */
export function untilLoaded(): Promise<void> {
  return new Promise((resolve) => (isLoading() ? waiting.push(resolve) : resolve()));
}

addEventListener("keydown", (event) => isLoading() && earlyKeys.push(event));
