/** @import {Choices} from "../../legacy/controls.js" */
/** @import {League, Standings} from "../leaderboards/types.js" */
import { timezone } from "../../lib/api.ts";
import { api } from "../../legacy/adapter.js";
import { field, select } from "../../legacy/controls.js";
import { fill, h } from "../../lib/dom.ts";
import { t } from "../../lib/text.ts";
import { keepInAddress, liveView } from "../../legacy/live.js";
import { periodTabs, stepper } from "../leaderboards/periods.js";
import { scoreTable } from "../leaderboards/table.js";
import { gameLabeller, section } from "./common.js";

/** Where the decimal mark is a comma, spreadsheets expect semicolons between cells. */
const SEPARATOR = (1.5).toLocaleString().includes(",") ? ";" : ",";

/**
 * @param {League} league
 * @param {URLSearchParams} query
 */
export async function standings(league, query) {
  const choices = {
    period: query.get("period") ?? "week",
    date: query.get("date"),
    variant: query.get("variant"),
    language: query.get("language"),
  };
  const choose = (/** @type {Partial<typeof choices>} */ change) => {
    keepInAddress(Object.assign(choices, change));
    return refresh();
  };
  const steps = stepper(league, (date) => choose({ date }));
  const body = h("div", { class: "stack" });
  const refresh = await liveView(
    () => api(`leagues/${league.id}/standings`, { query: { ...choices, timezone } }),
    (/** @type {Standings} */ table) => {
      const { entries, settled, period } = table;
      steps.show(table);
      if (!entries.length) return fill(body, h("p", { class: "nothing" }, t("leagues.nobody")));
      const scores = scoreTable(t("leagues.standings"), entries, {
        oneDay: period === "day",
        settled,
      });
      return fill(body, scores, downloads(league, choices));
    },
  );
  const periods = periodTabs(choices.period, (period) => choose({ period, date: null }));
  const filter = await gameFilter(league, `${choices.variant}/${choices.language}`, (game) => {
    const [variant = null, language = null] = game ? game.split("/") : [];
    return choose({ variant, language });
  });
  return section(t("leagues.standings"), periods, filter, steps.element, body);
}

/**
 * @param {League} league
 * @param {string} chosen
 * @param {(game: string) => unknown} onChange
 */
async function gameFilter({ games }, chosen, onChange) {
  if (games.length < 2) return null;
  const label = await gameLabeller(games);
  /** @type {Choices} */
  const each = games.map((game) => [`${game.variant}/${game.language}`, label(game)]);
  const filter = field(
    t("core.game"),
    select([["", t("leagues.all_games")], ...each], chosen, onChange),
  );
  filter.classList.add("inline-field");
  return filter;
}

/**
 * @param {League} league
 * @param {Record<string, string | null>} choices
 */
function downloads(league, choices) {
  const query = new URLSearchParams({ timezone, separator: SEPARATOR });
  for (const [name, value] of Object.entries(choices)) if (value) query.set(name, value);
  const links = ["standings", "results"].map((name) =>
    h(
      "a",
      { href: `api/v1/leagues/${league.id}/${name}.csv?${query}`, download: true },
      t(`leagues.csv.${name}`),
    ),
  );
  return h("p", { class: "hint downloads" }, h("span", {}, t("leagues.csv")), links);
}
