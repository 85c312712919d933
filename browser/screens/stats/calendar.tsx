// Half a year of daily games at a glance. Each month leads to its page of the archive.

import { useState } from "preact/hooks";
import { settings } from "../../lib/settings.ts";
import { formatDate, t } from "../../lib/text.ts";
import type { Today } from "../../lib/types.ts";
import { IconButton } from "../../ui/icon.tsx";
import { addMonths, datesOf } from "../daily/months.ts";
import { SHADES, StatusKey } from "../daily/status-key.tsx";
import { Section, type Day, type Stats } from "./figures.tsx";

const MONTHS_SHOWN = 6;

/** `days` are oldest first. */
export interface History {
  stats: Stats;
  days: Day[];
  today: Today;
}

export function Calendar(history: History) {
  const [back, setBack] = useState(0);
  const first = history.days[0].date;
  const months = Array.from({ length: MONTHS_SHOWN }, (_, index) =>
    addMonths(history.today.date.slice(0, 7), index + 1 - (back + 1) * MONTHS_SHOWN),
  );
  const hasEarlier = first < months[0];
  const young = back === 0 && first > months[MONTHS_SHOWN / 2];
  // At the end of the road a button keeps the focus, which a disabled one would drop.
  const step = (by: number, possible: boolean) => ({
    "aria-disabled": !possible,
    onClick: () => possible && setBack(back + by),
  });
  const steps = (hasEarlier || back > 0) && (
    <div class="actions">
      <IconButton label={t("stats.earlier")} path="M15 5l-7 7 7 7" {...step(1, hasEarlier)} />
      <IconButton label={t("stats.later")} path="M9 5l7 7-7 7" {...step(-1, back > 0)} />
    </div>
  );
  return (
    <Section title={t("stats.calendar")} aside={steps}>
      <div class="stats-months" aria-live="polite" data-young={young || undefined}>
        {months.map((month) => (
          <Month key={month} month={month} {...history} />
        ))}
      </div>
      <StatusKey />
    </Section>
  );
}

function Month({ month, stats, days, today }: History & { month: string }) {
  const dates = datesOf(month);
  const played = days.filter(({ date }) => date.startsWith(month));
  const count = (status: Day["status"]) => played.filter((day) => day.status === status).length;
  const dot = (date: string) => {
    const status = played.find((day) => day.date === date)?.status;
    const when = date === today.date ? "today" : date > today.date ? "future" : undefined;
    return <i data-when={when} data-date={date} data-shade={status && SHADES[status]} />;
  };
  const year = month.slice(0, 4) === today.date.slice(0, 4) ? undefined : "numeric";
  const content = (
    <>
      <b>{formatDate(dates[0], { month: year ? "short" : "long", year })}</b>
      <span
        role="img"
        aria-label={t("stats.month", { won: count("won"), lost: count("lost") })}
        style={{ "--first-weekday": new Date(dates[0]).getUTCDay() || 7 }}
      >
        {dates.map(dot)}
      </span>
    </>
  );
  // The archive shows the language that is being played.
  return stats.language === settings.language && dates[0] >= today.first_date ? (
    <a href={`#/archive/${stats.variant}?month=${month}`}>{content}</a>
  ) : (
    <div>{content}</div>
  );
}
