// The end of a game: the word, the figures, sharing, and where to go next.

/** @import {View} from "../lib/types.js" */
/** @import {LeagueSummary} from "../screens/leaderboards/types.js" */
import { newGameButton } from "../game/new-game.js";
import { api } from "../legacy/adapter.js";
import { attempt, tabs } from "../legacy/controls.js";
import { openDialog } from "../legacy/dialog.js";
import { fill, h } from "../lib/dom.ts";
import { loadStyle } from "../legacy/adapter.js";
import { getLeagues, getToday, getVariant } from "../lib/games.ts";
import { changeSettings, interfaceLanguage, settings } from "../lib/settings.ts";
import { canShare, copyText, shareText } from "../ui/share.tsx";
import { formatNumber, t, upper } from "../lib/text.ts";
import { loadText } from "../legacy/adapter.js";

const STYLES = ["emoji", "contrast", "words"];

/** @param {View} view */
export default async function openEnding(view) {
  const [variant, leagues, sharing] = await Promise.all([
    getVariant(view.variant),
    view.mode === "daily" ? getLeagues().catch(() => []) : [],
    loadText("ending").then(() => sharePanel(view)),
    loadStyle("dialogs/ending.css"),
  ]);
  if (!document.querySelector(`[data-game="${view.id}"]`)) return;
  const closed = new AbortController();
  const links = [
    variant?.reviewed && link("review", `review/${view.id}`),
    ["daily", "challenge"].includes(view.mode) && link("results", `results/${view.id}`),
    link("stats", `stats/${view.variant}`),
  ];
  const content = [
    answers(view),
    figures(view, closed.signal),
    waitingLeague(leagues),
    sharing,
    h("nav", { class: "next", "aria-label": t("ending.more") }, links),
  ];
  const actions = [
    h("button", { class: "button", onclick: () => dialog.close() }, t("core.close")),
    newGameButton(view, "button primary"),
  ];
  const title = t(`ending.${view.status}`);
  const dialog = await openDialog({ title, content, actions, kind: `ending ${view.status}` });
  dialog.addEventListener("close", () => closed.abort());
}

/**
 * @param {string} name
 * @param {string} path
 */
function link(name, path) {
  return h("a", { href: `#/${path}` }, t(`ending.${name}`));
}

/**
 * A league may play other games or words than the front page, and a day missed there scores nothing.
 * @param {LeagueSummary[]} leagues
 */
function waitingLeague(leagues) {
  const league = leagues.find(({ to_play }) => to_play > 0);
  if (!league) return null;
  const props = { class: "league-waiting", href: `#/league/${league.id}` };
  return h("a", props, t("ending.league", { title: `\u2068${league.title}\u2069` }));
}

/** @param {View} view */
function answers({ ending, language, boards }) {
  const words = (ending?.answers ?? []).map((word, place) =>
    h(
      "li",
      { class: boards[place].solved ? "found" : "missed" },
      h("b", { lang: language }, upper(word)),
      boards.length > 1 &&
        !boards[place].solved &&
        h("span", { class: "badge" }, t("ending.missed")),
      ending?.definitions[word] &&
        h("p", { class: "hint", lang: language }, ending.definitions[word]),
    ),
  );
  const kind = words.length > 1 ? "answers several" : "answers";
  return h(
    "ul",
    { class: kind, "aria-label": t("ending.answers", { count: words.length }) },
    words,
  );
}

/**
 * @param {View} view
 * @param {AbortSignal} signal
 */
function figures(view, signal) {
  const figure = (/** @type {string} */ name, /** @type {Node | string} */ value) =>
    h("div", {}, h("dt", {}, t(`ending.${name}`)), h("dd", {}, value));
  return h(
    "dl",
    { class: "figures" },
    figure("guesses", formatNumber(view.max_guesses - view.guesses_left)),
    figure("score", formatNumber(view.score)),
    view.mode === "daily" && figure("next", countdown(view, signal)),
  );
}

/**
 * @param {View} view
 * @param {AbortSignal} signal
 */
function countdown(view, signal) {
  const clock = h("span", { role: "timer" }, "–");
  void getToday(view.language).then(
    (today) => {
      const due = today.date === view.date ? Date.now() + today.seconds_left * 1000 : 0;
      const tick = () => {
        const seconds = Math.ceil((due - Date.now()) / 1000);
        fill(clock, seconds > 0 ? asClock(seconds) : t("ending.ready"));
        if (seconds > 0 && !signal.aborted) setTimeout(tick, 1000);
      };
      tick();
    },
    () => {},
  );
  return clock;
}

/** @param {number} seconds A day on which the clocks go back has more than 24 hours. */
function asClock(seconds) {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => `${Math.floor(part)}`.padStart(2, "0")).join(":");
}

/**
 * The text is fetched ahead, since browsers share and copy only straight after a click.
 * @param {View} view
 */
async function sharePanel(view) {
  const preview = h("pre", {
    class: "share-text",
    tabindex: 0,
    role: "group",
    "aria-label": t("ending.text"),
  });
  let style = settings.shareStyle || (settings.contrast ? "contrast" : "emoji");
  const fetchText = async () => {
    const query = { style, lang: interfaceLanguage() };
    const { text } = await api(`games/${view.id}/share`, { query });
    if (query.style === style) fill(preview, text);
  };
  /** @type {Promise<unknown>} */
  let fetching = fetchText().catch(() => fill(preview, view.ending?.share));
  await fetching;
  const choose = (/** @type {string} */ shareStyle) => {
    changeSettings({ shareStyle: (style = shareStyle) });
    fetching = attempt(fetchText)(undefined);
  };
  const button = (/** @type {string} */ name, /** @type {typeof copyText} */ send) => {
    const onclick = () => fetching.then(() => send(preview.textContent ?? ""));
    return h("button", { class: "button", onclick }, t(`ending.${name}`));
  };
  return h(
    "div",
    { class: "sharing" },
    tabs(
      t("ending.style"),
      STYLES.map((name) => [name, t(`ending.style.${name}`)]),
      style,
      choose,
    ),
    preview,
    h(
      "div",
      { class: "share-buttons" },
      canShare && button("share", shareText),
      button("copy", copyText),
    ),
  );
}
