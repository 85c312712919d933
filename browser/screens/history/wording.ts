import { locale, t } from "../../lib/text.ts";

export const countResults = (count: number) => t("history.results", { count });

/** Such as "3 Jan 2022 – 1 Jul 2026". */
export function dateRange(first: string, last: string): string {
  const format = new Intl.DateTimeFormat(locale(), { dateStyle: "medium", timeZone: "UTC" });
  return format.formatRange(new Date(first), new Date(last));
}
