// Entering, once, the figures that another game shows.

import { useState } from "preact/hooks";
import { api, timezone } from "../../lib/api.ts";
import { addDays } from "../../lib/dates.ts";
import { Mistake } from "../../lib/errors.ts";
import { formatDate, t } from "../../lib/text.ts";
import { ActionButton, Form } from "../../ui/action.tsx";
import { confirm, Dialog, openDialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import type { History } from "./calendar.tsx";

const MOST = 10_000;
const EARLIEST = "2000-01-01";

/** What was imported, or else the offer to. */
export function ImportNote({ refresh, ...history }: History & { refresh(): Promise<void> }) {
  const { imported, daily, chart } = history.stats;
  if (imported) {
    const facts = { count: imported.played, date: formatDate(imported.until) };
    return <p class="hint">{t("stats.imported", facts)}</p>;
  }
  if (!daily || chart.of !== "guesses") return null;
  // Also after a refusal, which means that these figures are out of date.
  const offer = () => openDialog((close) => <Import {...history} close={close} />).then(refresh);
  return (
    <div class="card card-head stats-offer">
      <p class="muted">{t("stats.import.offer")}</p>
      <ActionButton run={offer}>{t("stats.import.title")}</ActionButton>
    </div>
  );
}

function Import({ stats, days, today, close }: History & { close(): void }) {
  const { variant, language, chart } = stats;
  const latest = days.length ? addDays(days[0].date, -1) : today.date;
  const [until, setUntil] = useState(addDays(days[0]?.date ?? today.date, -1));
  // By a total's name, or by the number of guesses.
  const [typed, setTyped] = useState<Record<string, string>>({});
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
  const submit = async () => {
    const guesses = Array.from({ length: chart.bars.at(-1)!.low }, (_, index) => read(index + 1));
    const figures = reckon(read("played"), read("percent"), read("streak"), read("best"), guesses);
    const loss = t("stats.import.confirm", figures);
    if (!(await confirm({ title, loss, action: t("stats.import.action") }))) return;
    const body = { variant, language, ...figures, guesses, until, timezone };
    await api("POST /me/stats/import", { body });
    close();
  };
  return (
    <Dialog title={title}>
      <Form label={t("stats.import.action")} submit={submit} part="stats">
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

/** Other games show a rounded percentage, so take the exact wins where they agree with it. */
function reckon(played: number, percent: number, streak: number, best: number, guesses: number[]) {
  const counted = guesses.reduce((sum, count) => sum + count);
  const rounded = Math.round((played * percent) / 100);
  const agrees = (wins: number) => Math.abs((100 * wins) / played - percent) < 1;
  const won = [counted, Math.max(rounded, best)].find((wins) => wins && agrees(wins)) ?? rounded;
  if (streak > best) throw new Mistake(t("stats.import.streak_over_best"));
  if (Math.max(best, counted) > Math.min(won, played))
    throw new Mistake(t("stats.import.too_few_wins"));
  return { played, won, streak, best_streak: best };
}
