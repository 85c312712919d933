// One guess of the player's, beside the best one.

/** @import {Choice, Review, Step} from "./types.js" */
import { h } from "../../lib/dom.ts";
import { formatNumber, t, upper } from "../../lib/text.ts";
import { guessRow } from "./clues.js";
import { groupList, groupPicture } from "./groups.js";

/**
 * @param {Step} step
 * @param {number} number
 * @param {Review} review
 * @param {{legend: boolean}} options
 */
export function stepCard(step, number, review, { legend }) {
  const other = step.best && step.best.word !== step.played.word ? step.best : null;
  const choices = other ? [step.played, other] : [step.played];
  const obvious = step.played.reason === "only_word";
  return h(
    "section",
    { class: "card review-step", "aria-labelledby": `step-${number}` },
    step.aids.map((aid) => h("p", { class: "review-note" }, t(`review.aid.${aid}`))),
    heading(step, number, review),
    !obvious && comparison(step, choices, review),
    legend && h("p", { class: "hint" }, t("review.legend")),
    step.everyday &&
      h("p", { class: "review-note" }, t("review.everyday", { word: upper(step.everyday.word) })),
    step.words_before > 1 && groupList(choices, roles(step), review),
  );
}

/**
 * @param {Step} step
 * @param {number} number
 * @param {Review} review
 */
function heading({ row, words_before, skill, luck, proven }, number, review) {
  const outcome =
    row.word === review.answer
      ? t("review.found", { count: words_before })
      : t("review.narrowed", { before: words_before, count: row.words_left });
  const verdict = proven ? "proven" : "estimated";
  return h(
    "header",
    {},
    h(
      "div",
      { class: "review-title" },
      h("h2", { id: `step-${number}` }, t("review.step", { number })),
      h("p", { class: "muted" }, outcome),
      h("span", { class: `badge ${verdict}` }, t(`review.${verdict}`)),
    ),
    guessRow(row, review),
    h(
      "dl",
      { class: "review-meters" },
      meter("skill", skill),
      luck !== null && meter("luck", luck),
    ),
  );
}

/**
 * @param {string} name
 * @param {number} value From 0 to 100.
 */
function meter(name, value) {
  return h(
    "div",
    { "data-figure": name, style: { "--share": `${value}%` } },
    h("dt", {}, t(`review.${name}`)),
    h("dd", {}, formatNumber(value)),
  );
}

/**
 * @param {Step} step
 * @param {Choice[]} choices The player's first.
 * @param {Review} review
 */
function comparison(step, choices, review) {
  const labels = roles(step);
  const last = choices.some((choice) => choice.reason === "last_chance");
  const atRisk = choices.some((choice) => choice.risky && choice.win_chance !== null);
  const columns = choices.map((choice, place) =>
    h(
      "div",
      { class: `review-choice ${labels[place]}` },
      h(
        "h3",
        {},
        h("small", {}, t(`review.${labels[place]}`)),
        " ",
        h("span", { lang: review.language }, upper(choice.word)),
      ),
      step.words_before > 1 && groupPicture(choice, step.words_before, review.language),
      h("p", {}, reason(choice)),
      figures(choice, { atRisk, last }),
    ),
  );
  const style = { "--letters": Math.max(...choices.map(({ word }) => word.length)) };
  return h("div", { class: "review-choices", style }, columns);
}

/**
 * What to call the player's guess and the solver's.
 * @param {Step} step
 */
function roles({ played, best, skill }) {
  return [best?.word === played.word ? "yours_best" : "yours", skill === 100 ? "equal" : "best"];
}

/** @param {Choice} choice */
function reason({ reason, groups, largest, risky, win_chance }) {
  const text = t(`review.reason.${reason}`, { groups, largest });
  return risky && win_chance === null ? `${text} ${t("review.risky")}` : text;
}

/**
 * When the game may be lost, the chance of winning it matters more than its length.
 * @param {Choice} choice
 * @param {{atRisk: boolean, last: boolean}} moment
 */
function figures({ win_chance, expected_guesses, expected_left }, { atRisk, last }) {
  const figure = (/** @type {string} */ name, /** @type {string} */ value) =>
    h("div", {}, h("dt", {}, t(`review.${name}`)), h("dd", {}, value));
  const decimals = (/** @type {number} */ value, /** @type {number} */ digits) =>
    formatNumber(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });
  const percent = (/** @type {number} */ share) =>
    formatNumber(Math.floor(share * 100 + 1e-9) / 100, { style: "percent" });
  return h(
    "dl",
    {},
    atRisk && win_chance !== null
      ? figure("win_chance", percent(win_chance))
      : figure("to_finish", decimals(expected_guesses, 2)),
    !last && figure("expected_left", decimals(expected_left, 1)),
  );
}
