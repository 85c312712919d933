// Every screen but the three that show the board, by the name in its address.

import { STALL_MS } from "../game/outbox/courier.ts";
import { sendWaiting } from "../game/outbox/couriers.ts";
import type { Screen } from "../shell/router.ts";
import type { ScreenModule } from "../ui/page.tsx";

export const SCREENS: Record<string, Screen> = {
  games: component(() => import("./play/games.tsx")),
  practice: component(() => import("./play/practice.tsx")),
  archive: component(() => import("./daily/archive.tsx")),

  leaderboard: component(() => import("./leaderboards/leaderboard.tsx")),
  leagues: component(() => import("./leagues/leagues.tsx")),
  league: component(() => import("./leagues/league.tsx")),
  join: component(() => import("./leagues/join.tsx")),
  lists: component(() => import("./lists/lists.tsx")),
  list: component(() => import("./lists/list.tsx")),

  class: component(() => import("./classes/class.tsx")),
  "my-class": component(() => import("./classes/front-page.tsx")),

  account: component(() => import("./players/account.tsx")),
  invite: component(() => import("./players/invite.tsx")),
  who: component(() => import("./players/who.tsx")),
  link: component(() => import("./players/link.tsx")),
  "new-challenge": component(() => import("./challenges/new-challenge.tsx")),
  assign: component(() => import("./assignments/assign.tsx")),
  report: component(() => import("./assignments/report/report.tsx")),
  results: component(() => import("./comparisons/results.tsx")),
  stats: component(() => import("./stats/stats.tsx")),
  review: component(() => import("./reviews/review.tsx")),
};

function component<Needs>(load: () => Promise<ScreenModule<Needs>>): Screen {
  return async (route) => {
    const [{ mount }, screen] = await Promise.all([
      import("../ui/page.tsx"),
      load(),
      sentOrStalled(),
    ]);
    mount(screen, route);
  };
}

/** A screen's figures should include the moves that were waiting. */
function sentOrStalled() {
  return Promise.race([sendWaiting(), new Promise((resolve) => setTimeout(resolve, STALL_MS))]);
}
