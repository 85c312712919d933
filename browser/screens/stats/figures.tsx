// The numbers of the statistics screen, and their chart.

import { formatPercent } from "../../lib/percent.ts";
import type { Answer } from "../../lib/routes.ts";
import { formatNumber, t } from "../../lib/text.ts";
import { Figures, Section } from "../../ui/parts.tsx";

export type Stats = Answer<"GET /me/stats">;
export type Day = Answer<"GET /me/stats/calendar">["days"][number];

const FEWEST_BARS = 6;

const mean = (value: number | null) =>
  formatNumber(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

export function Headline({ stats }: { stats: Stats }) {
  const figures = {
    played: formatNumber(stats.played),
    won: stats.played ? formatPercent(stats.won / stats.played) : "–",
    ...(stats.daily
      ? { streak: formatNumber(stats.streak), best_streak: formatNumber(stats.best_streak) }
      : { fewest: formatNumber(stats.best_guesses), average: mean(stats.average_guesses) }),
  };
  return <Figures part="stats" values={figures} kind="card figures" />;
}

/** If today's game was won, its bar stands out. */
export function Chart({ stats, today }: { stats: Stats; today?: Day }) {
  const { of } = stats.chart;
  const used = stats.chart.bars.map(({ count }) => count > 0).lastIndexOf(true) + 1;
  const bars = stats.chart.bars.slice(0, Math.max(used, FEWEST_BARS));
  const longest = Math.max(1, ...bars.map(({ count }) => count));
  const latest = today?.status === "won" ? today[of] : NaN;
  const todays = bars.find(({ low, high }) => low <= latest && latest <= high);
  const best = stats[`best_${of}`];
  const note = t("stats.best_and_average", { best, average: mean(stats[`average_${of}`]) });
  return (
    <Section title={t(`stats.chart.${of}`)} aside={best !== null && <p class="hint">{note}</p>}>
      <dl class="stats-chart">
        {bars.map((bar) => (
          <div data-today={bar === todays || undefined} data-empty={!bar.count || undefined}>
            <dt>{bar.low === bar.high ? bar.low : `${bar.low}–${bar.high}`}</dt>
            <dd>
              <i style={{ "--share": bar.count / longest }} />
              {formatNumber(bar.count)}
              {bar === todays && <small>{t("stats.today")}</small>}
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

export function PracticeTable({ stats: { practice, chart } }: { stats: Stats }) {
  const unit = <p class="hint">{t(`stats.unit.${chart.of}`)}</p>;
  return (
    <Section title={t("core.mode.practice")} aside={unit}>
      <table class="stats-practice">
        <thead>
          <tr>
            <th scope="col">{t("core.game")}</th>
            {["played", "won", "best", "mean"].map((name) => (
              <th scope="col" class="number">
                {t(`stats.${name}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {practice.map((row) => (
            <tr>
              <th scope="row">
                {row.boards > 1 && `${row.boards} × `}
                {t("core.letters", { count: row.length })}
              </th>
              <td class="number">{formatNumber(row.played)}</td>
              <td class="number">{formatNumber(row.won)}</td>
              <td class="number">{formatNumber(row[`best_${chart.of}`])}</td>
              <td class="number">{mean(row[`average_${chart.of}`])}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
