// A table of ranks and scores.

/** @import {Entry} from "./types.js" */
import { h } from "../../lib/dom.ts";
import { formatNumber, t } from "../../lib/text.ts";

/**
 * A name, which may be written right to left without rearranging what is around it.
 * @param {string | null} name
 */
export function playerName(name) {
  return h("bdi", { class: name ? null : "muted" }, name ?? t("scores.guest"));
}

/**
 * The sun for first place and the moon for second, once they have been earned.
 * @param {{rank: number | null, score: number}} entry
 */
export function rankBadge({ rank, score }) {
  const medal = score > 0 && rank && rank <= 3 ? rank : null;
  return h("span", { class: "rank", "data-medal": medal }, rank ? formatNumber(rank) : "–");
}

/**
 * @param {string} label
 * @param {Entry[]} entries
 * @param {{oneDay: boolean, settled: boolean, below?: Entry | null}} options `below` is the
 *   viewer's entry, when it lies further down than the table goes.
 */
export function scoreTable(label, entries, { oneDay, settled, below }) {
  const heading = (/** @type {string} */ name, /** @type {string | null} */ kind = "number") =>
    h("th", { scope: "col", class: kind }, t(`scores.${name}`));
  const row = (/** @type {Entry} */ entry) =>
    h(
      "tr",
      { "aria-current": entry.you ? "true" : null },
      h("td", {}, rankBadge(entry.played ? entry : { rank: null, score: 0 })),
      h("th", { scope: "row" }, playerName(entry.name), oneDay && !settled && progress(entry)),
      !oneDay &&
        h("td", { class: "number record" }, entry.played > 0 && t("scores.won_of", { ...entry })),
      h("td", { class: "number total" }, entry.played ? formatNumber(entry.score) : "–"),
    );
  const rank = h("th", { scope: "col" }, h("span", { class: "unseen" }, t("scores.rank")));
  const headings = [rank, heading("player", null), !oneDay && heading("won"), heading("score")];
  return h(
    "table",
    { class: "scores", "aria-label": label },
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, entries.map(row)),
    below && h("tfoot", {}, row(below)),
  );
}

/** @param {Entry} entry */
function progress({ unfinished }) {
  return unfinished ? h("span", { class: "badge" }, t("core.status.playing")) : null;
}
