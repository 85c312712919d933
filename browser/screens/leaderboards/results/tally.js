// Everyone's results on one puzzle, as figures and bars.

/** @import {View} from "../../../lib/types.js" */
/** @import {Comparison} from "../types.js" */
import { h } from "../../../lib/dom.ts";
import { formatNumber, t } from "../../../lib/text.ts";

const MOST_BARS = 10;

/**
 * @param {Comparison} compared
 * @param {View | null} own
 */
export function tallyChart(compared, own) {
  const { players, playing, lost, wins, behind } = compared.everyone;
  const pairs = Object.entries(wins).map(([guesses, count]) => [Number(guesses), count]);
  const winners = sum(pairs.map(([, count]) => count));
  const average = sum(pairs.map(([guesses, count]) => guesses * count)) / winners;
  const figures = {
    players: formatNumber(players),
    solved: winners + lost ? formatNumber(winners / (winners + lost), { style: "percent" }) : "–",
    average: winners ? formatNumber(average, { maximumFractionDigits: 1 }) : "–",
  };
  const notes = [
    behind ? t("results.behind", { count: behind }) : "",
    playing ? t("results.playing", { count: playing }) : "",
  ]
    .join(" ")
    .trim();
  return [
    h(
      "dl",
      { class: "figures" },
      Object.entries(figures).map(([name, value]) =>
        h("div", {}, h("dt", {}, t(`results.${name}`)), h("dd", {}, value)),
      ),
    ),
    winners + lost > 0 && bars(compared, pairs, own),
    notes !== "" && h("p", { class: "hint" }, notes),
  ];
}

/**
 * @param {Comparison} compared
 * @param {number[][]} pairs Guesses, and how many won with so many.
 * @param {View | null} own
 */
function bars({ max_guesses, answers, everyone }, pairs, own) {
  const ownGuesses = own?.status === "won" ? own.max_guesses - own.guesses_left : 0;
  const most =
    max_guesses <= MOST_BARS ? max_guesses : Math.max(1, ...pairs.map(([guesses]) => guesses));
  const width = Math.ceil((most - answers.length + 1) / MOST_BARS);
  const rows = [];
  for (let low = answers.length; low <= most; low += width) {
    const within = (/** @type {number} */ guesses) => guesses >= low && guesses < low + width;
    const count = sum(pairs.filter(([guesses]) => within(guesses)).map(([, each]) => each));
    rows.push({
      label: width > 1 ? `${low}–${low + width - 1}` : `${low}`,
      count,
      yours: within(ownGuesses),
    });
  }
  const missed = [
    h("span", { "aria-hidden": true }, "✕"),
    h("span", { class: "unseen" }, t("core.status.lost")),
  ];
  rows.push({ label: missed, count: everyone.lost, yours: own?.status === "lost" });
  const longest = Math.max(...rows.map(({ count }) => count));
  const lines = rows.map(({ label, count, yours }) =>
    h(
      "tr",
      { class: yours ? "yours" : null },
      h("th", { scope: "row" }, label),
      h(
        "td",
        {},
        h("span", { class: "tally-bar", style: { "--share": count / longest } }),
        formatNumber(count),
        yours && h("span", { class: "badge" }, t("scores.you")),
      ),
    ),
  );
  return h(
    "table",
    { class: "tally" },
    h("caption", {}, t("results.chart")),
    h("tbody", {}, lines),
  );
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, each) => total + each, 0);
}
