// `#/games`: every game, and which of today's puzzles are done.

/** @import {Mark, Screen, Today, Variant} from "../../lib/types.js" */
import { field, select } from "../../legacy/controls.js";
import { h } from "../../lib/dom.ts";
import { loadStyle } from "../../legacy/adapter.js";
import { getLanguages, getLeagues, getToday, getVariants, variantName } from "../../lib/games.ts";
import { markGrid } from "../../legacy/adapter.js";
import { changeSettings, settings } from "../../lib/settings.ts";
import { formatDate, hasText, t } from "../../lib/text.ts";
import { loadText } from "../../legacy/adapter.js";
import { onNewDay } from "../../game/new-day.js";
import { showScreen } from "../../shell/router.ts";
import { leagueCards } from "../../legacy/cards.js";

/** @type {Record<string, string[]>} Each game's emblem, as grids of marks. */
const EMBLEMS = {
  classic: [".n.. E.n. EE.n EEEE"],
  suns: ["n.E .En EEE"],
  multi: ["n. EE", ".n En", "E. .n", "nE EE"],
  adversary: [".... .... ..n. .E.."],
};
/** @type {Record<string, Mark>} */
const MARKS = { E: "exact", n: "near", ".": "absent" };

/** @type {Screen} */
export default async function games({ signal }) {
  const [variants, languages, today, leagues] = await Promise.all([
    getVariants(),
    getLanguages(),
    getToday(),
    getLeagues(),
    loadText("games"),
    loadStyle("screens/games.css"),
  ]);
  onNewDay(today.date, () => showScreen({ keepDialogs: true }), signal);
  const choice = select(
    languages.map(({ code, name }) => [code, name]),
    settings.language,
    (language) => changeSettings({ language }),
  );
  choice.id = "words-language";
  const date = h(
    "p",
    { class: "muted" },
    formatDate(today.date, { weekday: "long", day: "numeric", month: "long" }),
  );
  return {
    title: t("games.title"),
    content: [
      h("div", { class: "today" }, date, field(t("games.language"), choice)),
      ...(leagues.length ? [await leagueCards(leagues)] : []),
      h(
        "div",
        { class: "game-cards" },
        variants.map((variant) => card(variant, today)),
      ),
    ],
  };
}

/**
 * @param {Variant} variant
 * @param {Today} today
 */
function card({ name, modes }, today) {
  const status = today.puzzles.find((puzzle) => puzzle.variant === name)?.status;
  const hasDaily = modes.includes("daily");
  const finished = status === "won" || status === "lost";
  const link = (
    /** @type {string} */ screen,
    /** @type {string} */ label,
    /** @type {string} */ kind,
  ) =>
    h(
      "a",
      {
        class: `button small ${kind}`,
        href: `#/${screen}/${name}`,
        "aria-describedby": `name-${name}`,
      },
      label,
    );
  return h(
    "section",
    { class: "card game-card", "data-variant": name, "aria-labelledby": `name-${name}` },
    emblem(name),
    h(
      "div",
      {},
      h("h2", { id: `name-${name}` }, variantName(name)),
      hasText(`games.about.${name}`) && h("p", { class: "hint" }, t(`games.about.${name}`)),
    ),
    h(
      "div",
      { class: "actions" },
      hasDaily && link("daily", t(`games.daily.${status ?? "new"}`), finished ? status : "primary"),
      link("practice", t("core.mode.practice"), hasDaily ? "quiet" : "primary"),
      modes.includes("archive") && link("archive", t("core.mode.archive"), "quiet"),
    ),
  );
}

/** @param {string} name */
function emblem(name) {
  const grids = (EMBLEMS[name] ?? EMBLEMS.classic).map((grid) =>
    grid.split(" ").map((row) => [...row].map((sign) => MARKS[sign])),
  );
  const style = { "--size": `${3 / grids[0].length / Math.sqrt(grids.length)}rem` };
  return h(
    "div",
    { class: "emblem", "aria-hidden": true, style },
    grids.map((rows) => markGrid(rows, name)),
  );
}
