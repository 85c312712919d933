// How each game is played. The worked examples are part of each language's text.

/** @import {Mark, View} from "../lib/types.js" */
import { countChip } from "../drawings/workbench/guesses.js";
import { tabs } from "../legacy/controls.js";
import { openDialog } from "../legacy/dialog.js";
import { fill, h } from "../lib/dom.ts";
import { loadStyle } from "../legacy/adapter.js";
import { getVariants, variantName } from "../lib/games.ts";
import { describeRow } from "../lib/marks.ts";
import { markedWord } from "../legacy/adapter.js";
import { hasText, t, upper } from "../lib/text.ts";
import { loadText } from "../legacy/adapter.js";

/** @type {Record<string, Mark>} */
const MARKS = { E: "exact", n: "near", ".": "absent" };
/** @type {Record<string, () => HTMLElement[]>} The variants that show no marks. */
const EXAMPLES = { suns: countExamples };

/** @param {View | undefined} view */
export default async function openHelp(view) {
  const [variants] = await Promise.all([
    getVariants(),
    loadText("help"),
    loadStyle("drawings/workbench/guesses.css"),
    loadStyle("dialogs/help.css"),
  ]);
  const names = variants.map(({ name }) => name).filter((name) => hasText(`help.${name}.goal`));
  const lesson = h("div", { class: "stack" });
  const teach = (/** @type {string} */ name) => {
    lesson.dataset.palette = name;
    const rules = t(`help.${name}.rules`)
      .split("\n")
      .map((rule) => h("li", {}, rule));
    const examples = (EXAMPLES[name] ?? markExamples)();
    fill(lesson, h("p", {}, t(`help.${name}.goal`)), examples, h("ul", { class: "rules" }, rules));
  };
  const first = names.find((name) => name === view?.variant) ?? names[0];
  teach(first);
  const choice = tabs(
    t("core.game"),
    names.map((name) => [name, variantName(name)]),
    first,
    teach,
  );
  await openDialog({ title: t("core.help"), content: [choice, lesson], kind: "help" });
}

/** @param {string} name An example is written as "geese ...EE". */
function example(name) {
  const [word, signs] = t(`help.example.${name}`).split(" ");
  return { word, marks: [...signs].map((sign) => MARKS[sign]) };
}

const supposition = () => h("h3", {}, t("help.suppose", { word: upper(t("help.example.secret")) }));

function markExamples() {
  const plain = example("plain");
  const repeated = example("repeated");
  const meanings = Object.values(MARKS).map((mark) => {
    const letter = [...plain.word][plain.marks.indexOf(mark)];
    return h("p", { class: "meaning" }, markedWord(letter, [mark]), t(`help.mark.${mark}`));
  });
  return [
    h("div", { class: "example" }, supposition(), markedWord(plain.word, plain.marks), meanings),
    h(
      "div",
      { class: "example" },
      markedWord(repeated.word, repeated.marks),
      h("p", {}, t("help.repeated")),
    ),
  ];
}

function countExamples() {
  const worked = ["short", "repeated"].map((name) => {
    const { word, marks } = example(name);
    const [exact, near] = ["exact", "near"].map(
      (kind) => marks.filter((mark) => mark === kind).length,
    );
    const label = describeRow({ word, marks: null, exact, near });
    const counts = [countChip("exact", exact, "data-shade"), countChip("near", near, "data-shade")];
    return [
      h(
        "div",
        { class: "counted", role: "img", "aria-label": label },
        counts,
        markedWord(word, null),
      ),
      h("p", {}, t(`help.${name}`)),
    ];
  });
  return worked.map((parts, place) =>
    h("div", { class: "example" }, place === 0 && supposition(), parts),
  );
}
