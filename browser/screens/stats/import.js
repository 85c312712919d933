// Entering, once, the figures that another game shows.

/** @import {Today} from "../../lib/types.js" */
/** @import {Day, Stats} from "./types.js" */
import { timezone } from "../../lib/api.ts";
import { api } from "../../legacy/adapter.js";
import { field } from "../../legacy/controls.js";
import { confirmDialog, openDialog } from "../../legacy/dialog.js";
import { h } from "../../lib/dom.ts";
import { formatDate, t } from "../../lib/text.ts";
import { showScreen } from "../../shell/router.ts";
import { form, Mistake } from "../../legacy/form.js";

const MOST = 10_000;
const DAY_MS = 86_400_000;

/** @param {string} date */
const dayBefore = (date) => new Date(Date.parse(date) - DAY_MS).toISOString().slice(0, 10);

/**
 * What was imported, or else the offer to.
 * @param {Stats} stats
 * @param {Day[]} days
 * @param {Today} today
 */
export function importNote(stats, days, today) {
  if (stats.imported) {
    const { played: count, until } = stats.imported;
    return h("p", { class: "hint" }, t("stats.imported", { count, date: formatDate(until) }));
  }
  if (!stats.daily || stats.chart.of !== "guesses") return null;
  const dates = {
    max: days.length ? dayBefore(days[0].date) : today.date,
    usual: dayBefore(days[0]?.date ?? today.date),
  };
  const onclick = () =>
    openDialog({ title: t("stats.import.title"), content: importForm(stats, dates) });
  return h(
    "div",
    { class: "card stats-head stats-offer" },
    h("p", { class: "muted" }, t("stats.import.offer")),
    h("button", { class: "button", onclick }, t("stats.import.title")),
  );
}

/**
 * @param {Stats} stats
 * @param {{max: string, usual: string}} dates
 */
function importForm({ variant, language, chart }, dates) {
  const played = number({ required: true, min: 1 });
  const percent = number({ required: true, max: 100 });
  const [streak, best] = [number({ required: true }), number({ required: true })];
  const until = h("input", {
    type: "date",
    required: true,
    value: dates.usual,
    min: "2000-01-01",
    max: dates.max,
  });
  const wins = chart.bars.map(() => number({}));

  const submit = async () => {
    const guesses = [...Array(chart.bars[0].low - 1).fill(0), ...wins.map(({ value }) => +value)];
    const figures = reckon(+played.value, +percent.value, +streak.value, +best.value, guesses);
    const message = t("stats.import.confirm", figures);
    if (
      !(await confirmDialog({
        title: t("stats.import.title"),
        message,
        action: t("stats.import.action"),
      }))
    )
      return;
    const body = { variant, language, ...figures, guesses, until: until.value, timezone };
    await api("me/stats/import", { body });
    await showScreen();
  };
  const totals = [
    field(t("stats.played"), played),
    field(t("stats.import.percent"), percent),
    field(t("stats.streak"), streak),
    field(t("stats.best_streak"), best),
  ];
  const distribution = h(
    "fieldset",
    { class: "field" },
    h("legend", {}, t("stats.import.guesses")),
    h(
      "div",
      { class: "stats-wins" },
      wins.map((input, index) => field(`${chart.bars[index].low}`, input)),
    ),
  );
  return form({ action: t("stats.import.action"), part: "stats", submit }, [
    h("p", { class: "muted" }, t("stats.import.about")),
    h("div", { class: "stats-totals" }, totals),
    distribution,
    field(t("stats.import.until"), until),
  ]);
}

/**
 * Other games show a rounded percentage, so take the exact wins where they agree with it.
 * @param {number} played
 * @param {number} percent
 * @param {number} streak
 * @param {number} best_streak
 * @param {number[]} guesses
 */
function reckon(played, percent, streak, best_streak, guesses) {
  const counted = guesses.reduce((sum, count) => sum + count);
  const rounded = Math.round((played * percent) / 100);
  const agrees = (/** @type {number} */ wins) => Math.abs((100 * wins) / played - percent) < 1;
  const won =
    [counted, Math.max(rounded, best_streak)].find((wins) => wins && agrees(wins)) ?? rounded;
  if (streak > best_streak) throw new Mistake(t("stats.import.streak_over_best"));
  if (Math.max(best_streak, counted) > Math.min(won, played))
    throw new Mistake(t("stats.import.too_few_wins"));
  return { played, won, streak, best_streak };
}

/** @param {import("../../lib/dom.ts").Props} props */
function number(props) {
  return h("input", { type: "number", inputmode: "numeric", min: 0, max: MOST, ...props });
}
