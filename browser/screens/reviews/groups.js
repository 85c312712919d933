// The groups into which a guess sorts the possible answers, as a picture and as a table.

/** @import {Box} from "./treemap.js" */
/** @import {Choice, Group, Review} from "./types.js" */
import { tabs } from "../../legacy/controls.js";
import { fill, h } from "../../lib/dom.ts";
import { formatNumber, t, upper } from "../../lib/text.ts";
import { groupClue } from "./clues.js";
import { sum, treemap } from "./treemap.js";

// In ems, with a little to spare.
const [LETTER_WIDTH, LINE_HEIGHT] = [0.62, 1.25];
const MOST_WORDS_SPELT = 30;
const WORDS_OF_A_SAMPLE = 5;
const ROWS_LISTED = 15;

/**
 * Drawn whenever its size changes, since that decides the boxes' shapes and which labels fit.
 * @param {Choice} choice
 * @param {number} total The number of possible answers.
 * @param {string} language
 */
export function groupPicture({ word, split }, total, language) {
  const sizes = split.map((group) => group.size);
  const unlisted = total - sum(sizes);
  const canvas = h("div", { lang: language });
  new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.width) return;
    const em = parseFloat(getComputedStyle(canvas).fontSize);
    const [width, height] = [contentRect.width / em, contentRect.height / em];
    const boxes = treemap(unlisted ? [...sizes, unlisted] : sizes, width, height);
    const cells = boxes.map((box, place) => cell(box, split[place], total <= MOST_WORDS_SPELT));
    fill(canvas, cells);
  }).observe(canvas);
  const size = split.find((group) => group.has_answer)?.size;
  const label = t("review.picture", { word: upper(word), size, total });
  return h("div", { class: "review-picture", role: "img", "aria-label": label }, canvas);
}

/**
 * @param {Box} box In ems.
 * @param {Group | undefined} group None for the box of all the groups too small to list.
 * @param {boolean} spelt Whether to write the words themselves, where they fit.
 */
function cell({ x, y, width, height }, group, spelt) {
  const style = { left: `${x}em`, top: `${y}em`, width: `${width}em`, height: `${height}em` };
  if (!group) return h("span", { class: "rest", style });
  const fit = (/** @type {string[]} */ items) => {
    const perLine = Math.floor(width / ((items[0].length + 1) * LETTER_WIDTH));
    return Math.ceil(items.length / perLine) * LINE_HEIGHT <= height;
  };
  const complete = spelt && group.words.length === group.size;
  const label = [...(complete ? [group.words] : []), [formatNumber(group.size)]].find(fit);
  const title = group.words.length ? sample(group) : null;
  return h("span", { class: group.has_answer ? "answer" : null, title, style }, label?.join(" "));
}

/** @param {Group} group */
function sample({ words, size }) {
  return (size > words.length ? [...words.slice(0, WORDS_OF_A_SAMPLE), "…"] : words).join(", ");
}

/**
 * Built when it is first opened: a long game has thousands of groups.
 * @param {Choice[]} choices
 * @param {string[]} roles
 * @param {Review} review
 */
export function groupList(choices, roles, review) {
  const details = h("details", { class: "review-groups" }, h("summary", {}, t("review.groups")));
  const build = () => {
    const shown = h("div", {}, table(choices[0], review));
    const show = (/** @type {string} */ place) => fill(shown, table(choices[+place], review));
    /** @type {[string, string][]} */
    const names = roles.map((role, place) => [`${place}`, t(`review.${role}`)]);
    if (choices.length > 1) details.append(tabs(t("review.groups"), names, "0", show));
    details.append(shown);
  };
  details.addEventListener("toggle", build, { once: true });
  return details;
}

/**
 * @param {Choice} choice
 * @param {Review} review
 */
function table({ split, groups }, { variant, language }) {
  const listed = split.filter((group, place) => place < ROWS_LISTED || group.has_answer);
  const named = listed.some((group) => group.words.length);
  const rows = listed.map((group) =>
    h(
      "tr",
      { "aria-current": group.has_answer || null },
      h("td", {}, groupClue(group, variant)),
      h("td", { class: "number" }, formatNumber(group.size)),
      named && h("td", { lang: language }, sample(group)),
    ),
  );
  const headings = ["clue", "size", ...(named ? ["words"] : [])].map((name) =>
    h("th", { scope: "col", class: name === "size" ? "number" : null }, t(`review.groups.${name}`)),
  );
  const count = groups - listed.length;
  return [
    h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)),
    count > 0 && h("p", { class: "hint" }, t("review.groups.more", { count })),
  ];
}
