// Entering, correcting and removing the figures that another game shows.

import { useState } from "preact/hooks";
import { api, timezone } from "../../lib/api.ts";
import { addDays } from "../../lib/dates.ts";
import { Mistake } from "../../lib/errors.ts";
import { wholePercent } from "../../lib/percent.ts";
import { formatDate, t } from "../../lib/text.ts";
import { ActionButton, Form } from "../../ui/action.tsx";
import { confirm, ConfirmButton, Dialog, openDialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import type { Refresh } from "../../ui/resource.tsx";
import type { History } from "./calendar.tsx";
import type { Day, Stats } from "./figures.tsx";

const MOST = 10_000;
const EARLIEST = "2000-01-01";

/** What was imported, or else the offer to. */
export function ImportNote({ refresh, ...history }: History & { refresh: Refresh }) {
  const { imported, daily, chart, variant, language } = history.stats;
  const editable = daily && chart.of === "guesses";
  // Also after a refusal, which means that these figures are out of date.
  const edit = async () => {
    const saved = await openDialog<true>((close) => <Import {...history} close={close} />);
    await refresh({ quietly: !saved });
  };
  if (imported) {
    const facts = { count: imported.played, date: formatDate(imported.until) };
    const remove = () =>
      api("DELETE /me/stats/import", { query: { variant, language } }).then(() => refresh());
    return (
      <div class="card card-head stats-offer">
        <p class="muted">{t("stats.imported", facts)}</p>
        <div class="actions">
          {editable && (
            <ActionButton look="small" run={edit}>
              {t("stats.import.correct")}
            </ActionButton>
          )}
          <ConfirmButton
            look="small"
            action={t("stats.import.remove")}
            loss={t("stats.import.removal")}
            run={remove}
          />
        </div>
      </div>
    );
  }
  if (!editable) return null;
  return (
    <div class="card card-head stats-offer">
      <p class="muted">{t("stats.import.offer")}</p>
      <ActionButton run={edit}>{t("stats.import.title")}</ActionButton>
    </div>
  );
}

function Import({ stats, days, today, close }: History & { close(saved: true): void }) {
  const { variant, language, chart, imported } = stats;
  const latest = today.date;
  const [until, setUntil] = useState(imported?.until ?? dayBeforeStreak(days, today.date));
  const [typed, setTyped] = useState(imported ? asTyped(imported) : {});
  const read = (name: string | number) => Number(typed[name] ?? 0);
  const number = (name: string | number) => ({
    type: "number" as const,
    inputMode: "numeric",
    min: 0,
    max: MOST,
    value: typed[name] ?? "",
    onChange: (value: string) => setTyped((before) => ({ ...before, [name]: value })),
  });
  // The browser's own complaint would be in the browser's language.
  const dates = t("stats.import.dates", { first: formatDate(EARLIEST), last: formatDate(latest) });
  const complaint = Date.parse(until) <= Date.parse(latest) && until >= EARLIEST ? "" : dates;
  const title = t("stats.import.title");
  const action = t(imported ? "stats.import.save" : "stats.import.action");
  const submit = async () => {
    const guesses = Array.from({ length: chart.bars.at(-1)!.low }, (_, index) => read(index + 1));
    const figures = reckon(read, guesses, imported?.won);
    const summary = t("stats.import.confirm", { ...figures, date: formatDate(until) });
    if (!(await confirm({ title, loss: summary, action, look: "primary" }))) return;
    const body = { variant, language, ...figures, guesses, until, timezone };
    await api(imported ? "PUT /me/stats/import" : "POST /me/stats/import", { body });
    close(true);
  };
  return (
    <Dialog title={title}>
      <Form label={action} submit={submit} part="stats">
        <p class="muted">{t("stats.import.about")}</p>
        <div class="stats-totals">
          <TextField label={t("stats.played")} {...number("played")} required min={1} />
          <TextField label={t("stats.import.percent")} {...number("percent")} required max={100} />
          <TextField label={t("stats.streak")} {...number("streak")} required />
          <TextField label={t("stats.best_streak")} {...number("best")} required />
        </div>
        <fieldset class="field">
          <legend>{t("stats.import.guesses")}</legend>
          <div class="stats-wins">
            {chart.bars.map(({ low }) => (
              <TextField label={`${low}`} {...number(low)} />
            ))}
          </div>
        </fieldset>
        <TextField
          label={t("stats.import.until")}
          type="date"
          value={until}
          onChange={setUntil}
          required
          min={EARLIEST}
          max={latest}
          ref={(input) => input?.setCustomValidity(complaint)}
        />
      </Form>
    </Dialog>
  );
}

/** The last day from which a streak would carry on to today. */
function dayBeforeStreak(days: Day[], today: string) {
  const won = new Set(days.filter(({ status }) => status === "won").map(({ date }) => date));
  let date = addDays(today, -1);
  while (won.has(date)) date = addDays(date, -1);
  return date;
}

/** By a total's name, or by the number of guesses. */
function asTyped(imported: NonNullable<Stats["imported"]>): Record<string, string> {
  const { played, won, streak, best_streak: best, guesses } = imported;
  const totals = Object.entries({ played, percent: wholePercent(won / played), streak, best });
  const wins = guesses.flatMap((count, index) => (count ? [[index + 1, count]] : []));
  return Object.fromEntries([...totals, ...wins].map(([name, value]) => [name, `${value}`]));
}

/**
 * Other games show a rounded percentage, so take an exact number of wins that agrees with it: that
 * of the guesses, or the one that was imported before.
 */
function reckon(read: (name: string) => number, guesses: number[], wonBefore = 0) {
  const [played, percent, streak, best] = ["played", "percent", "streak", "best"].map(read);
  const counted = guesses.reduce((sum, count) => sum + count);
  const rounded = Math.round((played * percent) / 100);
  const agrees = (wins: number) => Math.abs((100 * wins) / played - percent) < 1;
  const unchanged = wholePercent(wonBefore / played) === percent ? wonBefore : 0;
  const exact = [counted, Math.max(unchanged || rounded, best)];
  const won = exact.find((wins) => wins && agrees(wins)) ?? rounded;
  if (streak > best) throw new Mistake(t("stats.import.streak_over_best"));
  if (Math.max(best, counted) > Math.min(won, played))
    throw new Mistake(t("stats.import.too_few_wins"));
  return { played, won, streak, best_streak: best };
}
