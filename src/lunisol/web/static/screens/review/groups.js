// The groups into which a guess sorts the possible answers, as a picture and as a table.

/** @import {Box} from "./treemap.js" */
/** @import {Choice, Group, Review} from "./types.js" */
import { tabs } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { formatNumber, t, upper } from "../../lib/text.js";
import { groupClue } from "./clues.js";
import { sum, treemap } from "./treemap.js";

// The picture's size on a small phone, in pixels. What fits there fits anywhere.
const [WIDTH, HEIGHT] = [132, 99];
const [LETTER_WIDTH, LINE_HEIGHT] = [6, 12];
const MOST_WORDS_DRAWN = 16;
const ROWS_LISTED = 15;

/**
 * @param {Choice} choice
 * @param {number} total The number of possible answers.
 * @param {string} language
 */
export function groupPicture({ word, split }, total, language) {
  const sizes = split.map((group) => group.size);
  const unlisted = total - sum(sizes);
  const boxes = treemap(unlisted ? [...sizes, unlisted] : sizes, WIDTH, HEIGHT);
  const spelt = total <= MOST_WORDS_DRAWN;
  const cells = boxes.map((box, place) => cell(box, split[place], spelt));
  const size = split.find((group) => group.has_answer)?.size;
  const label = t("review.picture", { word: upper(word), size, total });
  return h(
    "div",
    { class: "review-picture", role: "img", "aria-label": label },
    h("div", { lang: language }, cells),
  );
}

/**
 * @param {Box} box
 * @param {Group | undefined} group None for the box of all the groups too small to list.
 * @param {boolean} spelt Whether to write the words themselves, where they fit.
 */
function cell(box, group, spelt) {
  const style = {
    left: `${(100 * box.x) / WIDTH}%`,
    top: `${(100 * box.y) / HEIGHT}%`,
    width: `${(100 * box.width) / WIDTH}%`,
    height: `${(100 * box.height) / HEIGHT}%`,
  };
  if (!group) return h("span", { class: "rest", style });
  const fits = (/** @type {string[]} */ lines) =>
    lines.length * LINE_HEIGHT <= box.height && lines[0].length * LETTER_WIDTH + 3 <= box.width;
  const complete = spelt && group.words.length === group.size;
  const lines = [...(complete ? [group.words] : []), [formatNumber(group.size)]].find(fits);
  const props = { class: group.has_answer ? "answer" : null, title: sample(group), style };
  return h("span", props, lines?.join("\n"));
}

/** @param {Group} group */
function sample({ words, size }) {
  return [...words, ...(size > words.length ? ["…"] : [])].join(", ");
}

/**
 * Built when it is first opened: a long game has thousands of groups.
 * @param {Choice[]} choices
 * @param {Review} review
 */
export function groupList(choices, review) {
  const details = h("details", { class: "review-groups" }, h("summary", {}, t("review.groups")));
  const build = () => {
    const shown = h("div", {}, table(choices[0], review));
    const show = (/** @type {string} */ place) => fill(shown, table(choices[+place], review));
    /** @type {[string, string][]} */
    const names = choices.map(({ word }, place) => [`${place}`, upper(word)]);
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
  const rows = listed.map((group) =>
    h(
      "tr",
      { "aria-current": group.has_answer || null },
      h("td", {}, groupClue(group, variant)),
      h("td", { class: "number" }, formatNumber(group.size)),
      h("td", { lang: language }, sample(group)),
    ),
  );
  const headings = ["clue", "size", "words"].map((name) =>
    h("th", { scope: "col", class: name === "size" ? "number" : null }, t(`review.groups.${name}`)),
  );
  const count = groups - listed.length;
  return [
    h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)),
    count > 0 && h("p", { class: "hint" }, t("review.groups.more", { count })),
  ];
}
