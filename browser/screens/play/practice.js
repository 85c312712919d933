// `#/practice/VARIANT`: a random word, of the length that the player chooses.

/** @import {Choices} from "../../legacy/controls.js" */
/** @import {Screen, Variant} from "../../lib/types.js" */
import { practiceChoice } from "../../game/new-game.js";
import { attempt, tabs } from "../../legacy/controls.js";
import { fill, h } from "../../lib/dom.ts";
import { loadStyle } from "../../legacy/adapter.js";
import { getVariants, startGame, variantName } from "../../lib/games.ts";
import { remember } from "../../lib/storage.ts";
import { hasText, t } from "../../lib/text.ts";
import { loadText } from "../../legacy/adapter.js";

const LENGTHS = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const USUAL_LENGTH = 5;

/** @type {Screen} */
export default async function practice({ arg }) {
  const [variants] = await Promise.all([
    getVariants(),
    loadText("games"),
    loadStyle("screens/practice.css"),
  ]);
  const options = h("div", {});
  const choose = (/** @type {string} */ name) => {
    const variant = variants.find((each) => each.name === name) ?? variants[0];
    fill(options, form(variant));
    return variant.name;
  };
  const games = tabs(
    t("core.game"),
    variants.map(({ name }) => [name, variantName(name)]),
    choose(arg),
    choose,
    { labelled: true },
  );
  games.classList.add("variants");
  return {
    title: t("core.mode.practice"),
    content: [
      h("p", { class: "muted" }, t("games.practice")),
      h("div", { class: "card stack practice" }, games, options),
    ],
  };
}

/** @param {Variant} variant */
function form({ name, boards, any_length }) {
  const choice = practiceChoice(name);
  if (!any_length) choice.length ||= USUAL_LENGTH;
  choice.boards ||= boards[0];
  const numbers = (/** @type {"length" | "boards"} */ option, /** @type {Choices} */ choices) => {
    const onChange = (/** @type {string} */ value) => (choice[option] = Number(value));
    const group = tabs(t(`games.${option}`), choices, `${choice[option]}`, onChange, {
      labelled: true,
    });
    group.classList.add(option === "length" ? "lengths" : "board-counts");
    return group;
  };
  const onsubmit = attempt(() => {
    remember(`practice:${name}`, choice);
    return startGame({
      mode: "practice",
      variant: name,
      length: choice.length || undefined,
      boards: choice.boards,
    });
  });
  /** @type {Choices} */
  const any = any_length ? [["0", t("games.any_length")]] : [];
  return h(
    "form",
    { class: "stack", onsubmit },
    hasText(`games.about.${name}`) && h("p", { class: "hint" }, t(`games.about.${name}`)),
    numbers("length", [...asChoices(LENGTHS), ...any]),
    boards.length > 1 && numbers("boards", asChoices([...boards].sort((a, b) => a - b))),
    h("button", { class: "button primary" }, t("core.play")),
  );
}

/**
 * @param {number[]} numbers
 * @returns {Choices}
 */
function asChoices(numbers) {
  return numbers.map((number) => [`${number}`, `${number}`]);
}
