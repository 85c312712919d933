// Choosing the games that count: a row of variants for each language.

/** @import {GameChoice} from "../leaderboards/types.js" */
import { field, select } from "../../legacy/controls.js";
import { h } from "../../lib/dom.ts";
import { getLanguages, getVariants, variantName } from "../../lib/games.ts";
import { t } from "../../lib/text.ts";
import { Mistake } from "../../legacy/form.js";

const MOST_GAMES = 6;

/** @param {GameChoice[]} initial */
export async function gamePicker(initial) {
  const [variants, languages] = await Promise.all([getVariants(), getLanguages()]);
  const daily = variants.filter(({ modes }) => modes.includes("daily"));
  const rows = languages.map(({ code, name }) => {
    const boxes = daily.map((variant) => {
      const game = { variant: variant.name, language: code };
      const checked = initial.some((it) => it.variant === game.variant && it.language === code);
      return { game, input: h("input", { type: "checkbox", checked }) };
    });
    const labels = boxes.map(({ game, input }) =>
      h("label", { class: "choice" }, input, variantName(game.variant)),
    );
    const hidden = !initial.some(({ language }) => language === code);
    const element = h(
      "fieldset",
      { hidden },
      h("legend", { lang: code }, name),
      h("div", { class: "actions" }, labels),
    );
    return { code, boxes, element };
  });

  const another = select(
    [
      ["", t("leagues.choose")],
      ...languages.map(({ code, name }) => /** @type {[string, string]} */ ([code, name])),
    ],
    "",
    (code) => {
      const row = rows.find((each) => each.code === code);
      if (row) row.element.hidden = false;
    },
  );
  const more = field(t("leagues.another_language"), another);
  more.classList.add("inline-field");

  const element = h(
    "fieldset",
    { class: "field game-picker" },
    h("legend", {}, t("leagues.games")),
    h(
      "div",
      { class: "stack" },
      rows.map((row) => row.element),
      more,
      h("p", { class: "hint" }, t("leagues.games_hint")),
    ),
  );
  const chosen = () => {
    const games = rows
      .flatMap(({ boxes }) => boxes.filter(({ input }) => input.checked))
      .map(({ game }) => game);
    if (games.length && games.length <= MOST_GAMES) return games;
    throw new Mistake(t("leagues.pick_games", { most: MOST_GAMES }));
  };
  return { element, chosen };
}
