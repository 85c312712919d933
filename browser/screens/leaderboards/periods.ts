// Days, weeks, months and all time. A date is written "2026-07-06".

import { addDays, datesOf, weekday } from "../../lib/dates.ts";
import type { Answer } from "../../lib/routes.ts";
import { formatDate, locale } from "../../lib/text.ts";

export type Period = Answer<"GET /leaderboard">["period"];
type Dated = Exclude<Period, "all">;

/** The dates that can be chosen. */
export interface Bounds {
  first_date: string;
  today: string;
}

/** The date that an address asks for, or today if it is no date within the bounds. */
export function dateWithin(asked: string | null, { first_date, today }: Bounds): string {
  const isDate = asked && new Date(asked).toJSON()?.slice(0, 10) === asked;
  return isDate && first_date <= asked && asked <= today ? asked : today;
}

/** The first and last dates of the day, week or month that a date is in. Weeks begin on Monday. */
export function spanOf(period: Dated, date: string): [first: string, last: string] {
  if (period === "day") return [date, date];
  if (period === "month") {
    const dates = datesOf(date.slice(0, 7));
    return [dates[0], dates[dates.length - 1]];
  }
  const monday = addDays(date, -weekday(date));
  return [monday, addDays(monday, 6)];
}

export function periodName(period: Dated, date: string): string {
  if (period === "day") return formatDate(date, { weekday: "long", day: "numeric", month: "long" });
  if (period === "month") return formatDate(date, { month: "long", year: "numeric" });
  const [first, last] = spanOf(period, date);
  const format = { day: "numeric", month: "short", year: "numeric", timeZone: "UTC" } as const;
  return new Intl.DateTimeFormat(locale(), format).formatRange(new Date(first), new Date(last));
}
