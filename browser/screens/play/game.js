// `#/game/ID`: any of the player's games.

import { gamePage } from "../../game/page.js";
import { api } from "../../legacy/adapter.js";

/** @type {import("../../lib/types.js").Screen} */
export default async function game({ arg, signal }) {
  return gamePage(await api(`games/${encodeURIComponent(arg)}`), signal);
}
