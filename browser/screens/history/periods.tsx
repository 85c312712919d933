// Choosing among years of results. The address keeps "day", "week", "2024" or "2024-03".

import { monthsBetween } from "../../lib/dates.ts";
import { formatDate, t } from "../../lib/text.ts";
import { Select } from "../../ui/fields.tsx";
import { useChoices } from "../../ui/hooks.ts";
import { spanOf } from "../leaderboards/periods.ts";
import type { HistoryProps } from "./types.ts";

const ALL = "";

export function useReportedPeriod({ league, history }: HistoryProps, query: URLSearchParams) {
  const [{ period: asked }, , field] = useChoices({ period: query.get("period") ?? ALL });
  const { first_date, last_date } = history;
  const months = first_date && last_date ? monthsBetween(first_date, last_date) : [];
  const years = [...new Set(months.map((month) => month.slice(0, 4)))].reverse();
  const isCurrent = history.pasting || (last_date ?? "") >= spanOf("week", league.today)[0];
  const current = isCurrent ? ["day", "week"] : [];
  const period = [...current, ...years, ...months].includes(asked) ? asked : ALL;
  const year = years.find((it) => period.startsWith(it));

  const controls = (
    <div class="actions history-periods">
      <Select
        {...field("period")}
        label={t("scores.period")}
        unseenLabel
        value={year ?? period}
        choices={[
          [ALL, t("scores.period.all")],
          ...current.map((it) => [it, t(`history.period.${it}`)] as const),
          ...years.map((it) => [it, it] as const),
        ]}
      />
      {year && (
        <Select
          {...field("period")}
          label={t("scores.period.month")}
          unseenLabel
          value={period}
          choices={[
            [year, t("history.period.year")],
            ...months
              .filter((it) => it.startsWith(year))
              .map((it) => [it, formatDate(`${it}-01`, { month: "long" })] as const),
          ]}
        />
      )}
    </div>
  );
  const [since, until] = datesOf(period, league.today);
  return { since, until, controls };
}

function datesOf(period: string, today: string): [since?: string, until?: string] {
  if (period === ALL) return [];
  if (period === "day" || period === "week") return spanOf(period, today);
  if (period.includes("-")) return spanOf("month", `${period}-01`);
  return [`${period}-01-01`, `${period}-12-31`];
}
