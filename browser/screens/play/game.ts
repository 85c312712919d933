// `#/game/ID`: any of the player's games.

import { showGame } from "../../game/page.ts";
import { api } from "../../lib/api.ts";
import { t } from "../../lib/text.ts";
import type { Route } from "../../shell/router.ts";

export default async function game({ arg, signal }: Route) {
  const request = { path: { game_id: arg }, gone: t("core.gone.game") };
  await showGame(await api("GET /games/{game_id}", request), signal);
}
