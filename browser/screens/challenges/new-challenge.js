// `#/new-challenge`: setting a word for others, and the challenges set so far.

/** @import {Screen} from "../../lib/types.js" */
/** @import {OwnChallenge} from "../leaderboards/types.js" */
import { api } from "../../legacy/adapter.js";
import { field, select, tabs } from "../../legacy/controls.js";
import { h } from "../../lib/dom.ts";
import { loadStyle } from "../../legacy/adapter.js";
import { getLanguages, getVariants, variantName } from "../../lib/games.ts";
import { markedWord } from "../../legacy/adapter.js";
import { settings } from "../../lib/settings.ts";
import { locale, t, upper } from "../../lib/text.ts";
import { loadText } from "../../legacy/adapter.js";
import { VERBATIM, form } from "../../legacy/form.js";
import { linkBox } from "../../legacy/link-box.js";

const LONGEST_CLUE = 200;

/** @type {Screen} */
export default async function newChallenge({ arg }) {
  /** @type {[{challenges: OwnChallenge[]}, ...unknown[]]} */
  const [{ challenges }] = await Promise.all([
    api("me/challenges"),
    loadText("challenges", "scores"),
    loadStyle("screens/scores/scores.css"),
    loadStyle("screens/results/results.css"),
  ]);
  const made = challenges.find(({ id }) => id === arg);
  if (made) return { title: t("challenges.ready"), content: ready(made) };
  const earlier = [
    h("h2", {}, t("challenges.yours")),
    h("ul", { class: "list" }, challenges.map(row)),
  ];
  return {
    title: t("challenges.title"),
    content: [
      h("p", { class: "muted" }, t("challenges.about")),
      h("div", { class: "card" }, await setting()),
      ...(challenges.length ? [h("section", { class: "card stack" }, earlier)] : []),
    ],
  };
}

async function setting() {
  const [variants, languages] = await Promise.all([getVariants(), getLanguages()]);
  const offered = variants.filter(({ modes }) => modes.includes("challenge"));
  let variant = offered[0].name;
  const word = h("input", {
    required: true,
    autocomplete: "off",
    autocapitalize: "off",
    ...VERBATIM,
  });
  const clue = h("input", { maxlength: LONGEST_CLUE, autocomplete: "off" });
  const language = select(
    languages.map(({ code, name }) => [code, name]),
    settings.language,
  );
  const submit = async () => {
    const body = { variant, language: language.value, word: word.value, clue: clue.value };
    location.hash = `#/new-challenge/${(await api("challenges", { body })).id}`;
  };
  return form({ action: t("challenges.create"), submit, part: "challenges" }, [
    tabs(
      t("core.game"),
      offered.map(({ name }) => [name, variantName(name)]),
      variant,
      (name) => (variant = name),
      { labelled: true },
    ),
    field(t("scores.language"), language),
    field(t("challenges.word"), word, t("challenges.word_hint")),
    field(t("challenges.clue"), clue),
  ]);
}

/** @param {OwnChallenge} challenge */
function ready({ id, word, clue, variant, language }) {
  const link = (/** @type {string} */ route, /** @type {string} */ name) =>
    h("a", { class: "button", href: `#/${route}` }, t(`challenges.${name}`));
  const tiles = markedWord(
    word,
    [...word].map(() => "exact"),
    variant,
  );
  return [
    h(
      "div",
      { class: "card stack" },
      h(
        "div",
        { class: "answer-tiles", lang: language, style: { "--letters": word.length } },
        tiles,
      ),
      clue && h("p", { class: "clue" }, t("core.clue", { clue })),
      linkBox(t("challenges.link"), `challenge/${id}`, t("challenges.link_hint")),
    ),
    h(
      "div",
      { class: "actions" },
      link(`results/challenge/${id}`, "results"),
      link("new-challenge", "another"),
    ),
  ];
}

/** @param {OwnChallenge} challenge */
function row({ id, word, variant, language, players, created_at }) {
  const day = new Date(created_at).toLocaleDateString(locale(), { dateStyle: "medium" });
  const facts = [variantName(variant), day, t("scores.players", { count: players })];
  return h(
    "li",
    {},
    h(
      "span",
      { class: "lines" },
      h("span", { id: `word-${id}`, lang: language }, upper(word)),
      h("span", { class: "hint" }, facts.join(" · ")),
    ),
    h(
      "a",
      {
        class: "button small",
        href: `#/results/challenge/${id}`,
        "aria-describedby": `word-${id}`,
      },
      t("challenges.results"),
    ),
  );
}
