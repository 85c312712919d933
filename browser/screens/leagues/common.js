/** @import {Child} from "../../lib/dom.ts" */
/** @import {Route} from "../../lib/types.js" */
/** @import {GameChoice, League} from "../leaderboards/types.js" */
import { h } from "../../lib/dom.ts";
import { loadStyle } from "../../legacy/adapter.js";
import { getLanguages, variantName } from "../../lib/games.ts";
import { interfaceLanguage } from "../../lib/settings.ts";
import { formatDate, t } from "../../lib/text.ts";
import { loadText } from "../../legacy/adapter.js";

/** @typedef {(league: League, route: Omit<Route, "arg">) => Promise<HTMLElement[]>} LeaguePage */

export const LONGEST_TITLE = 60;

export function loadLeagueParts() {
  return Promise.all([
    loadText("leagues", "scores"),
    loadStyle("screens/scores/scores.css"),
    loadStyle("screens/league/league.css"),
  ]);
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function section(title, ...children) {
  return h("section", { class: "card stack" }, h("h2", {}, title), ...children);
}

/**
 * Names games, with their language unless all of them are in that of the interface.
 * @param {GameChoice[]} games
 */
export async function gameLabeller(games) {
  const names = new Map((await getLanguages()).map(({ code, name }) => [code, name]));
  const plain = games.every(({ language }) => language === interfaceLanguage());
  return (/** @type {GameChoice} */ { variant, language }) =>
    plain ? variantName(variant) : `${variantName(variant)} · ${names.get(language) ?? language}`;
}

/** @param {League} league */
export function latestGames(league) {
  return league.coming?.games ?? league.games;
}

/** @param {League} league */
export async function comingNote({ coming }) {
  if (!coming) return null;
  const label = await gameLabeller(coming.games);
  const games = coming.games.map((game) =>
    game.own_words ? `${label(game)} (${t("leagues.own_words")})` : label(game),
  );
  const date = formatDate(coming.since, { weekday: "long", day: "numeric", month: "long" });
  return h("p", { class: "coming" }, t("leagues.coming", { date, games: games.join(", ") }));
}
