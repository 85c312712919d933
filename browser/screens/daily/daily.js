// `#/daily/VARIANT`, and `/` itself: today's puzzle. The query may name a `language` or a `league`.

import { gamePage } from "../../game/page.js";
import { getLanguage, requestGame } from "../../lib/games.ts";
import { settings } from "../../lib/settings.ts";

/** @type {import("../../lib/types.js").Screen} */
export default async function daily({ arg, query, signal }) {
  const language = query.get("language") ?? settings.language;
  const league = query.get("league") ?? undefined;
  const [view] = await Promise.all([
    requestGame({ mode: "daily", variant: arg || "classic", language, league }),
    getLanguage(language),
  ]);
  return gamePage(view, signal);
}
