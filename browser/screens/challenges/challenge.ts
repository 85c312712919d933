// `#/challenge/ID`: the word that someone has set.

import { openView } from "../../game/opening.ts";
import { showGame } from "../../game/page.ts";
import { api } from "../../lib/api.ts";
import { requestGame } from "../../lib/games.ts";
import { t } from "../../lib/text.ts";
import type { Route } from "../../shell/router.ts";

export default async function challenge({ arg, signal }: Route) {
  const request = { path: { challenge_id: arg }, gone: t("core.gone.challenge") };
  const started = api("GET /challenges/{challenge_id}", request).then(({ id, variant }) =>
    requestGame({ mode: "challenge", challenge: id, variant }),
  );
  const view = await openView(started, ({ challenge }) => challenge?.id === arg);
  await showGame(view, signal);
  if (view.turn) return;
  // The game can be played without it.
  import("../players/playing-as.ts").then((note) => note.default(signal)).catch(() => {});
}
