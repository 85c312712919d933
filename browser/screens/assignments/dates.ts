import { formatDate, t } from "../../lib/text.ts";
import type { Assignment } from "./types.ts";

const dayName = (date: string) =>
  formatDate(date, { weekday: "short", day: "numeric", month: "short" });

export const lastDay = (ends: string) => t("assignments.until", { date: dayName(ends) });

/** The one date that matters most just now. */
export function describeDates({ phase, starts, ends }: Assignment): string {
  if (phase === "coming") return t("assignments.opens", { date: dayName(starts) });
  if (!ends) return t("assignments.since", { date: dayName(starts) });
  return phase === "open" ? lastDay(ends) : t("assignments.ended", { date: dayName(ends) });
}
