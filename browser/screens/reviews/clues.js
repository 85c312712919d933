// A guess beside its clue, which is either marks or two counts.

/** @import {Row} from "../../lib/types.js" */
/** @import {Group, Review} from "./types.js" */
import { h } from "../../lib/dom.ts";
import { markGrid, markedWord } from "../../legacy/adapter.js";
import { formatNumber, t } from "../../lib/text.ts";

/**
 * @param {Row} row
 * @param {Review} review
 * @param {number} [letters] Tiles shrink so that this many fit.
 */
export function guessRow(row, { variant, language }, letters = row.word.length) {
  return h(
    "div",
    { class: "review-row", style: { "--letters": letters } },
    h("span", { lang: language }, markedWord(row.word, row.marks, variant)),
    !row.marks && counts(row, variant),
  );
}

/**
 * @param {Group} group
 * @param {string} variant
 */
export function groupClue(group, variant) {
  return group.marks ? markGrid([group.marks], variant) : counts(group, variant);
}

/**
 * @param {Pick<Row, "exact" | "near">} clue
 * @param {string} variant
 */
function counts({ exact, near }, variant) {
  const label = `${t("core.suns", { count: exact })}, ${t("core.moons", { count: near })}`;
  return h(
    "span",
    { class: "review-counts", role: "img", "aria-label": label, "data-palette": variant },
    h("b", { class: "suns" }, formatNumber(exact)),
    h("b", { class: "moons" }, formatNumber(near)),
  );
}
