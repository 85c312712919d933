// How a room's facts are put into words, the same on every screen.

import { variantName } from "../../../lib/games.ts";
import { formatNumber, t } from "../../../lib/text.ts";
import type { Room, RoomPlayer } from "../types.ts";

export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

export function formatSpan(seconds: number): string {
  const [unit, count] = seconds % 60 ? ["second", seconds] : ["minute", seconds / 60];
  return formatNumber(count, { style: "unit", unit, unitDisplay: "short" });
}

/** As in "Classic · 3 rounds of 2 min". */
export function describePlan(plan: Pick<Room, "variant" | "format" | "rounds" | "seconds">) {
  const values = { count: plan.rounds, time: formatSpan(plan.seconds) };
  return `${variantName(plan.variant)} · ${t(`rooms.plan.${plan.format}`, values)}`;
}

export function roundTitle({ format, round, rounds }: Room): string {
  return format === "sprint" ? t("rooms.format.sprint") : t("rooms.round_of", { round, rounds });
}

export const points = (count: number | null) => t("scores.points", { count: count ?? 0 });

/** Those who have not scored all share a rank, which is not worth showing. */
export const isPlaced = ({ rank, score }: Pick<RoomPlayer, "rank" | "score">) =>
  Boolean(rank && score);

/** As in "Place 3 of 28 · 12 points". */
export function describeStanding(you: RoomPlayer, count: number): string {
  const place = isPlaced(you) && t("rooms.place_of", { rank: you.rank, count });
  return [place, points(you.score)].filter(Boolean).join(" · ");
}

export const describeFinished = ({ finished, player_count }: Room) =>
  t("rooms.finished", { finished, count: player_count });
