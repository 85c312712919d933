// The games of one date, and the way into each.

/** @import {League, LeagueGame} from "../leaderboards/types.js" */
import { timezone } from "../../lib/api.ts";
import { api } from "../../legacy/adapter.js";
import { attempt } from "../../legacy/controls.js";
import { fill, h } from "../../lib/dom.ts";
import { startGame, variantName } from "../../lib/games.ts";
import { t } from "../../lib/text.ts";
import { keepInAddress, liveView } from "../../legacy/live.js";
import { stepper } from "../leaderboards/periods.js";
import { comingNote, gameLabeller, latestGames } from "./common.js";

/**
 * @param {League} league
 * @param {URLSearchParams} query
 */
export async function daysGames(league, query) {
  let date = query.get("day") ?? league.today;
  const onStep = (/** @type {string} */ day) => {
    date = day;
    keepInAddress({ day: day === league.today ? null : day });
    return refresh();
  };
  const steps = stepper(league, onStep, "day");
  const list = h("div", {});
  const fetchDay = async () => {
    /** @type {League} */
    const day =
      date === league.date
        ? league
        : await api(`leagues/${league.id}`, { query: { date, timezone } });
    return { day, label: await gameLabeller(day.games) };
  };
  const refresh = await liveView(fetchDay, ({ day, label }) => {
    steps.show({ period: "day", first_date: day.date, last_date: day.date });
    const rows = day.games.map((game) => row(day, game, label(game)));
    fill(
      list,
      rows.length
        ? h("ul", { class: "list" }, rows)
        : h("p", { class: "nothing" }, t("leagues.no_games")),
    );
  });
  return h(
    "section",
    { class: "card stack league-day" },
    h("h2", { class: "unseen" }, t("leagues.days_games")),
    steps.element,
    list,
    await comingNote(league),
    practice(league),
  );
}

/**
 * @param {League} league
 * @param {LeagueGame} game
 * @param {string} label
 */
function row(league, game, label) {
  const { variant, language, status, game_id } = game;
  const id = `game-${variant}-${language}`;
  const isToday = league.date === league.today;
  const notes = [status && t(`core.status.${status}`), game.own_words && t("leagues.own_words")];
  const play = () =>
    startGame({
      mode: isToday ? "daily" : "archive",
      variant,
      language,
      league: league.id,
      date: league.date,
    });
  const action =
    status && status !== "playing"
      ? h(
          "a",
          {
            class: "button small",
            href: `#/results/${game_id}?league=${league.id}`,
            "aria-describedby": id,
          },
          t("leagues.results"),
        )
      : h(
          "button",
          {
            class: `button small ${isToday ? "primary" : ""}`,
            onclick: attempt(play, "leagues"),
            "aria-describedby": id,
          },
          t(status ? "leagues.continue" : "core.play"),
        );
  const note = h("span", { class: "hint" }, notes.filter(Boolean).join(" · "));
  return h(
    "li",
    { "data-status": status },
    h("span", { class: "lines" }, h("span", { id }, label), note),
    action,
  );
}

/** @param {League} league */
function practice(league) {
  const games = latestGames(league).filter((game) => game.own_words);

  const buttons = games.map(({ variant, language }) => {
    const start = () => startGame({ mode: "practice", variant, language, league: league.id });
    return h(
      "button",
      { class: "button small", onclick: attempt(start, "leagues") },
      variantName(variant),
    );
  });
  const title = h("span", { class: "hint", id: "league-practice" }, t("leagues.practise"));
  return games.length
    ? h("div", { class: "actions", role: "group", "aria-labelledby": title.id }, title, buttons)
    : null;
}
