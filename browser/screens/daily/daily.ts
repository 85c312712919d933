// `#/daily/VARIANT`, and `/` itself: today's puzzle. The query may name a `language` or a `league`.

import { showGame } from "../../game/page.ts";
import { getKeyboard, requestGame } from "../../lib/games.ts";
import { settings } from "../../lib/settings.ts";
import type { Route } from "../../shell/router.ts";

export default async function daily({ arg, query, signal }: Route) {
  const language = query.get("language") ?? settings.language;
  const league = query.get("league") ?? undefined;
  const [view] = await Promise.all([
    requestGame({ mode: "daily", variant: arg || "classic", language, league }),
    getKeyboard(language),
  ]);
  await showGame(view, signal);
}
