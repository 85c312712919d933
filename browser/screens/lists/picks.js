// Setting the word for a coming date.

/** @import {League, SetWord} from "../leaderboards/types.js" */
import { timezone } from "../../lib/api.ts";
import { api } from "../../legacy/adapter.js";
import { attempt, field, select } from "../../legacy/controls.js";
import { fill, h } from "../../lib/dom.ts";
import { getVariants, variantName } from "../../lib/games.ts";
import { formatDate, t, upper } from "../../lib/text.ts";
import { VERBATIM, form } from "../../legacy/form.js";
import { addDays } from "../leaderboards/periods.js";
import { latestGames, section } from "../leagues/common.js";

/**
 * Null if none of the league's own games has a single word.
 * @param {League} league
 */
export async function setWords(league) {
  const path = `leagues/${league.id}/picks`;
  const [known, { picks }] = await Promise.all([getVariants(), api(path, { query: { timezone } })]);
  const single = known.filter(({ boards }) => boards[0] === 1).map(({ name }) => name);
  const games = latestGames(league).filter(
    (game) => game.own_words && single.includes(game.variant),
  );
  if (!games.length) return null;

  const date = h("input", {
    type: "date",
    required: true,
    min: league.today,
    value: addDays(league.today, 1),
  });
  const word = h("input", {
    required: true,
    autocomplete: "off",
    autocapitalize: "off",
    lang: games[0].language,
    ...VERBATIM,
  });
  const variant = select(
    games.map((game) => [game.variant, variantName(game.variant)]),
    "",
  );
  const list = h("ul", { class: "list" });
  const draw = (/** @type {SetWord[]} */ all) => {
    list.hidden = !all.length;
    fill(
      list,
      all.map((pick) => row(pick, () => drop(pick))),
    );
  };
  const drop = async (/** @type {SetWord} */ pick) => {
    const query = { variant: pick.variant, timezone };
    draw((await api(`${path}/${pick.date}`, { method: "DELETE", query })).picks);
    word.focus();
  };
  const submit = async () => {
    const body = { variant: variant.value, word: word.value, timezone };
    draw((await api(`${path}/${date.value}`, { method: "PUT", body })).picks);
    // Ready for the next day's, since a week's words are often set in one go.
    date.value = addDays(date.value, 1);
    word.value = "";
    word.focus();
  };
  draw(picks);
  const fields = [
    field(t("lists.date"), date),
    games.length > 1 && field(t("core.game"), variant),
    field(t("lists.word"), word),
  ];
  const entry = form({ action: t("lists.set"), submit, part: "leagues", look: "" }, [
    h("div", { class: "columns" }, fields),
  ]);
  return section(t("lists.picks"), h("p", { class: "muted" }, t("lists.picks_hint")), list, entry);
}

/**
 * @param {SetWord} pick
 * @param {() => unknown} drop
 */
function row({ date, variant, language, word }, drop) {
  const id = `pick-${date}-${variant}`;
  const day = formatDate(date, { weekday: "short", day: "numeric", month: "long" });
  return h(
    "li",
    {},
    h(
      "span",
      { class: "lines", id },
      h("span", { lang: language }, upper(word)),
      h("span", { class: "hint" }, `${day} · ${variantName(variant)}`),
    ),
    h(
      "button",
      { class: "button small quiet", onclick: attempt(drop, "leagues"), "aria-describedby": id },
      t("leagues.remove"),
    ),
  );
}
