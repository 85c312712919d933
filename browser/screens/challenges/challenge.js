// `#/challenge/ID`: the word that someone has set.

import { gamePage } from "../../game/page.js";
import { api } from "../../legacy/adapter.js";
import { requestGame } from "../../lib/games.ts";

/** @type {import("../../lib/types.js").Screen} */
export default async function challenge({ arg, signal }) {
  const { id, variant } = await api(`challenges/${encodeURIComponent(arg)}`);
  return gamePage(await requestGame({ mode: "challenge", challenge: id, variant }), signal);
}
