// `#/game/ID`: any of the player's games.

import { openView } from "../../game/opening.ts";
import { showGame } from "../../game/page.ts";
import { api } from "../../lib/api.ts";
import { t } from "../../lib/text.ts";
import type { Route } from "../../shell/router.ts";

export default async function game({ arg, signal }: Route) {
  const request = { path: { game_id: arg }, gone: t("core.gone.game") };
  const view = await openView(api("GET /games/{game_id}", request), ({ id }) => id === arg);
  await showGame(view, signal);
}
