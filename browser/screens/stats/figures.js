// The numbers of the statistics screen, and their chart.

/** @import {Bar, Day, Stats} from "./types.js" */
import { h } from "../../lib/dom.ts";
import { formatNumber, t } from "../../lib/text.ts";

const FEWEST_BARS = 6;

/** @param {number | null} value */
const figure = (value) => (value === null ? "–" : formatNumber(value));

/** @param {number | null} value */
const mean = (value) =>
  value === null
    ? "–"
    : formatNumber(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @param {Stats} stats */
export function headline(stats) {
  // Rounded down, so that 100% means never lost.
  const share = Math.floor((100 * stats.won) / stats.played) / 100;
  const figures = {
    played: figure(stats.played),
    won: stats.played ? formatNumber(share, { style: "percent" }) : figure(null),
    ...(stats.daily
      ? { streak: figure(stats.streak), best_streak: figure(stats.best_streak) }
      : { fewest: figure(stats.best_guesses), average: mean(stats.average_guesses) }),
  };
  const entries = Object.entries(figures).map(([name, value]) =>
    h("div", { "data-figure": name }, h("dt", {}, t(`stats.${name}`)), h("dd", {}, value)),
  );
  return h("dl", { class: "card figures" }, entries);
}

/**
 * @param {Stats} stats
 * @param {Day} [today] If it was won, its bar stands out.
 */
export function chart(stats, today) {
  const { of } = stats.chart;
  const used = stats.chart.bars.map(({ count }) => count > 0).lastIndexOf(true) + 1;
  const bars = stats.chart.bars.slice(0, Math.max(used, FEWEST_BARS));
  const longest = Math.max(1, ...bars.map(({ count }) => count));
  const latest = today?.status === "won" ? today[of] : NaN;
  const rows = bars.map((bar) => {
    const isToday = bar.low <= latest && latest <= bar.high;
    const length = { "--share": bar.count / longest };
    return h(
      "div",
      { "data-today": isToday, "data-empty": !bar.count },
      h("dt", {}, band(bar)),
      h(
        "dd",
        {},
        h("i", { style: length }),
        figure(bar.count),
        isToday && h("small", {}, t("stats.today")),
      ),
    );
  });
  const note = t("stats.best_and_average", {
    best: figure(stats[`best_${of}`]),
    average: mean(stats[`average_${of}`]),
  });
  return section(
    t(`stats.chart.${of}`),
    stats[`best_${of}`] !== null && h("p", { class: "hint" }, note),
    h("dl", { class: "stats-chart" }, rows),
  );
}

/** @param {Bar} bar */
function band({ low, high }) {
  return low === high ? `${low}` : `${low}–${high}`;
}

/** @param {Stats} stats */
export function practiceTable({ practice, chart: { of } }) {
  const columns = ["played", "won", "best", "mean"].map((name) =>
    h("th", { scope: "col", class: "number" }, t(`stats.${name}`)),
  );
  const rows = practice.map((row) => {
    const letters = t("core.letters", { count: row.length });
    const size = row.boards > 1 ? `${row.boards} × ${letters}` : letters;
    const counts = [row.played, row.won, row[`best_${of}`]].map(figure);
    const cells = [...counts, mean(row[`average_${of}`])].map((text) =>
      h("td", { class: "number" }, text),
    );
    return h("tr", {}, h("th", { scope: "row" }, size), cells);
  });
  const head = h("tr", {}, h("th", { scope: "col" }, t("core.game")), columns);
  return section(
    t("core.mode.practice"),
    h("p", { class: "hint" }, t(`stats.unit.${of}`)),
    h("table", { class: "stats-practice" }, h("thead", {}, head), h("tbody", {}, rows)),
  );
}

/**
 * @param {string} title
 * @param {import("../../lib/dom.ts").Leaf} aside Beside the title.
 * @param {Node[]} content
 */
export function section(title, aside, ...content) {
  const head = h("div", { class: "stats-head" }, h("h2", {}, title), aside);
  return h("section", { class: "card stack" }, head, content);
}
