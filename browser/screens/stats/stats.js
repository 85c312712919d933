// `#/stats/VARIANT?language=CODE`: the player's own figures.

/** @import {Screen, Today} from "../../lib/types.js" */
/** @import {Day, Stats} from "./types.js" */
import { api } from "../../legacy/adapter.js";
import { attempt, field, select, tabs } from "../../legacy/controls.js";
import { fill, h } from "../../lib/dom.ts";
import { loadStyle } from "../../legacy/adapter.js";
import { getLanguages, getToday, getVariants, variantName } from "../../lib/games.ts";
import { settings } from "../../lib/settings.ts";
import { t } from "../../lib/text.ts";
import { loadText } from "../../legacy/adapter.js";
import { calendar } from "./calendar.js";
import { chart, headline, practiceTable } from "./figures.js";
import { importNote } from "./import.js";

/** @type {Screen} */
export default async function statistics({ arg, query, signal }) {
  const [today, variants, languages] = await Promise.all([
    getToday(),
    getVariants(),
    getLanguages(),
    loadText("stats"),
    loadStyle("screens/stats.css"),
  ]);
  let shown = {
    variant: (variants.find(({ name }) => name === arg) ?? variants[0]).name,
    language:
      languages.find(({ code }) => code === query.get("language"))?.code ?? settings.language,
  };
  const sheet = h("div", { class: "stack stats" });
  const draw = async () => {
    const asked = shown;
    const [stats, { days }] = await Promise.all([
      api("me/stats", { query: asked }),
      api("me/stats/calendar", { query: asked }),
    ]);
    if (asked === shown && !signal.aborted) fill(sheet, sections(stats, days, today));
  };
  const change = (/** @type {Partial<typeof shown>} */ values) => {
    shown = { ...shown, ...values };
    history.replaceState(null, "", `#/stats/${shown.variant}?language=${shown.language}`);
    return attempt(draw)(undefined);
  };
  await draw();

  const games = tabs(
    t("core.game"),
    variants.map(({ name }) => [name, variantName(name)]),
    shown.variant,
    (variant) => change({ variant }),
  );
  const words = select(
    languages.map(({ code, name }) => [code, name]),
    shown.language,
    (language) => change({ language }),
  );
  const picker = h("div", { class: "stats-picker" }, games, field(t("stats.language"), words));
  return { title: t("stats.title"), content: [picker, sheet] };
}

/**
 * @param {Stats} stats
 * @param {Day[]} days
 * @param {Today} today
 */
function sections(stats, days, today) {
  const practised = stats.practice.length > (stats.daily ? 0 : 1);
  return [
    headline(stats),
    stats.won
      ? chart(
          stats,
          days.find(({ date }) => date === today.date),
        )
      : invitation(stats),
    stats.daily && days.length > 0 && calendar(stats, days, today),
    practised && practiceTable(stats),
    importNote(stats, days, today),
  ];
}

/** @param {Stats} stats */
function invitation({ daily, variant, language }) {
  const href = daily ? `#/daily/${variant}?language=${language}` : `#/practice/${variant}`;
  const play = h("a", { class: "button primary", href }, t("core.play"));
  return h(
    "div",
    { class: "empty stack" },
    h("p", {}, t(daily ? "stats.empty" : "stats.empty_practice")),
    h("p", {}, play),
  );
}
