// The wait for the next screen. Keys pressed meanwhile are kept, in case it is a game.

import { find, setAttribute } from "../lib/dom.js";

/** @type {KeyboardEvent[]} */
export const earlyKeys = [];

export const isLoading = () => find("main").hasAttribute("aria-busy");

/** @param {boolean} loading */
export function setLoading(loading) {
  setAttribute(find("main"), "aria-busy", loading || null);
  if (!loading) earlyKeys.length = 0;
}

addEventListener("keydown", (event) => isLoading() && earlyKeys.push(event));
