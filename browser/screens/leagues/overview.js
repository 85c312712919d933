// A league's first page: the day's games, the standings and past winners.

import { onNewDay } from "../../game/new-day.js";
import { showScreen } from "../../shell/router.ts";
import { daysGames } from "./day.js";
import { inviteSection } from "./invite.js";
import { standings } from "./standings.js";
import { pastWinners } from "./winners.js";

/** @type {import("./common.js").LeaguePage} */
export default async function overview(league, { query, signal }) {
  onNewDay(league.today, () => showScreen({ keepDialogs: true }), signal);
  const sections = await Promise.all([
    daysGames(league, query),
    standings(league, query),
    pastWinners(league),
  ]);
  return league.members.length === 1 ? [inviteSection(league), ...sections] : sections;
}
