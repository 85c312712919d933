// `#/results/GAME_ID`, or `#/results/challenge/ID`: how others did on the same puzzle.

/** @import {Screen, View} from "../../../lib/types.js" */
/** @import {Comparison} from "../types.js" */
import { ApiError } from "../../../lib/errors.ts";
import { api } from "../../../legacy/adapter.js";
import { select } from "../../../legacy/controls.js";
import { h } from "../../../lib/dom.ts";
import { loadStyle } from "../../../legacy/adapter.js";
import { variantName } from "../../../lib/games.ts";
import { markedWord } from "../../../legacy/adapter.js";
import { formatDate, t } from "../../../lib/text.ts";
import { loadText } from "../../../legacy/adapter.js";
import { showScreen } from "../../../shell/router.ts";
import { form } from "../../../legacy/form.js";
import { playerCards } from "./players.js";
import { tallyChart } from "./tally.js";
import { linkBox } from "../../../legacy/link-box.js";
import { keepInAddress } from "../../../legacy/live.js";
import { nameField } from "../../../legacy/name.js";

/** @type {Screen} */
export default async function results({ arg, query }) {
  const [id, challenge] = arg.split("/").map(encodeURIComponent);
  const [compared, own] = await Promise.all([
    fetchResults(challenge ? `challenges/${challenge}` : `games/${id}`, query.get("league")),
    challenge ? null : api(`games/${id}`),
    loadText("results", "scores"),
    loadStyle("screens/scores/scores.css"),
    loadStyle("screens/results/results.css"),
  ]);
  const title = t("results.title");
  if (!compared) {
    const play = h(
      "a",
      { class: "button primary", href: `#/${challenge ? arg : `game/${id}`}` },
      t("core.play"),
    );
    return {
      title,
      content: [h("p", {}, t("results.finish_first")), h("div", { class: "actions" }, play)],
    };
  }
  const when = compared.date
    ? formatDate(compared.date, { dateStyle: "long" })
    : t("core.mode.challenge");
  const sections = [
    h("p", { class: "subtitle" }, `${variantName(compared.variant)} · ${when}`),
    answers(compared),
    compared.league && leagueSection(compared),
    compared.challenge && compared.players.length > 0 && playerCards(compared),
    compared.players.some(({ you, name }) => you && !name) && askForName(),
    everyone(compared, own),
    onwards(compared),
  ];
  return { title, content: sections.filter((section) => section instanceof Node) };
}

/**
 * Null while looking would spoil the puzzle.
 * @param {string} path
 * @param {string | null} league
 * @returns {Promise<Comparison | null>}
 */
function fetchResults(path, league) {
  return api(`${path}/results`, { query: { league } }).catch((error) => {
    if (error instanceof ApiError && error.code === "game_not_over") return null;
    throw error;
  });
}

/** @param {Comparison} compared */
function answers({ answers: words, variant, language, clue }) {
  const tiles = words.map((word) =>
    markedWord(
      word,
      [...word].map(() => "exact"),
      variant,
    ),
  );
  const style = { "--letters": words[0].length * Math.min(2, words.length) };
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "answer-tiles", lang: language, style }, tiles),
    clue && h("p", { class: "clue" }, t("core.clue", { clue })),
  );
}

/** @param {Comparison} compared */
function leagueSection(compared) {
  const { leagues, league, players } = compared;
  const choice = select(
    leagues.map(({ id, title }) => [id, title]),
    `${league}`,
    (id) => {
      keepInAddress({ league: id });
      return showScreen();
    },
  );
  choice.id = "results-league";
  choice.ariaLabel = t("core.league");
  const several = leagues.length > 1;
  const title = leagues.find(({ id }) => id === league)?.title;
  const standings = h(
    "a",
    { class: "button small", href: `#/league/${league}` },
    t("results.standings"),
  );
  return h(
    "section",
    { class: "stack" },
    h(
      "div",
      { class: "card-head league-head" },
      h("h2", { class: several ? "unseen" : null }, h("bdi", {}, title)),
      several && choice,
      standings,
    ),
    players.length ? playerCards(compared) : h("p", { class: "empty" }, t("results.nobody")),
  );
}

function askForName() {
  const name = nameField({ name: null });
  const submit = () => name.save().then(() => showScreen());
  const fields = [h("p", {}, t("results.nameless")), name.element];
  return h(
    "div",
    { class: "card" },
    form({ action: t("results.save_name"), submit, part: "results" }, fields),
  );
}

/**
 * @param {Comparison} compared
 * @param {View | null} own
 */
function everyone(compared, own) {
  const who = compared.challenge ? "challenge" : compared.own_words ? "league" : "server";
  const chart = compared.everyone.players
    ? tallyChart(compared, own)
    : h("p", { class: "nothing" }, t("results.nobody"));
  return h("section", { class: "card stack" }, h("h2", {}, t(`results.everyone.${who}`)), chart);
}

/** @param {Comparison} compared */
function onwards({ challenge, own_words, league, variant, language, date }) {
  if (challenge)
    return h(
      "div",
      { class: "card" },
      linkBox(t("results.link"), `challenge/${challenge}`, t("results.link_hint")),
    );
  const board = `#/leaderboard?${new URLSearchParams({ variant, language, date: `${date}` })}`;
  return h(
    "div",
    { class: "actions" },
    !own_words && h("a", { class: "button", href: board }, t("scores.leaderboard")),
    !league && h("a", { class: "button", href: "#/leagues" }, t("results.start_league")),
  );
}
