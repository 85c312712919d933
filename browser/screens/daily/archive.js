// `#/archive/VARIANT?month=2026-07`: a calendar of the daily puzzles so far.

/** @import {GameSummary, Screen, Today} from "../lib/types.js" */
import { api } from "../lib/api.js";
import { attempt, select, tabs } from "../lib/controls.js";
import { fill, h, iconButton, loadStyle } from "../lib/dom.js";
import { getToday, getVariants, startGame, variantName } from "../lib/games.js";
import { settings } from "../lib/settings.js";
import { formatDate, loadText, t } from "../lib/text.js";

const A_MONDAY = "2024-01";
const SHADES = { won: "exact", playing: "near", lost: "absent" };

/** @type {Screen} */
export default async function archive({ arg, query, signal }) {
  const [today, variants] = await Promise.all([
    getToday(),
    getVariants(),
    loadText("games"),
    loadStyle("screens/archive.css"),
  ]);
  const names = variants.filter(({ modes }) => modes.includes("archive")).map(({ name }) => name);
  const months = monthsBetween(today.first_date, today.date);
  const shown = {
    variant: names.find((name) => name === arg) ?? names[0],
    month: months.find((month) => month === query.get("month")) ?? today.date.slice(0, 7),
  };
  const sheet = h("div", {});
  const draw = async () => {
    const { variant, month } = shown;
    const table = calendar(variant, month, today, await gamesOf(variant, month));
    if (variant !== shown.variant || month !== shown.month || signal.aborted) return;
    fill(sheet, table);
    history.replaceState(null, "", `#/archive/${variant}?month=${month}`);
  };
  const change = (/** @type {Partial<typeof shown>} */ values) => {
    Object.assign(shown, values);
    return attempt(draw)(undefined);
  };
  await draw();
  return {
    title: t("core.mode.archive"),
    content: [
      tabs(
        t("core.game"),
        names.map((name) => [name, variantName(name)]),
        shown.variant,
        (variant) => change({ variant }),
      ),
      h(
        "div",
        { class: "card stack calendar" },
        monthPicker(months, shown.month, (month) => change({ month })),
        sheet,
        legend(),
      ),
      h("p", { class: "hint" }, t("games.archive")),
    ],
  };
}

/**
 * @param {string} month
 * @param {number} day From 1; it may run over into other months.
 */
function dateOf(month, day) {
  const date = new Date(`${month}-01`);
  date.setUTCDate(day);
  return date.toISOString().slice(0, 10);
}

/**
 * @param {string} first
 * @param {string} last
 */
function monthsBetween(first, last) {
  const months = [];
  for (let month = first.slice(0, 7); month <= last; month = dateOf(month, 32).slice(0, 7))
    months.push(month);
  return months;
}

/** @param {string} month */
function datesOf(month) {
  return Array.from({ length: 31 }, (_, day) => dateOf(month, day + 1)).filter((date) =>
    date.startsWith(month),
  );
}

/**
 * @param {string} variant
 * @param {string} month
 */
async function gamesOf(variant, month) {
  const query = {
    variant,
    language: settings.language,
    since: `${month}-01`,
    until: datesOf(month).at(-1),
    limit: 100,
  };
  /** @type {GameSummary[]} */
  const games = [];
  let cursor = null;
  do {
    /** @type {{games: GameSummary[], next: string | null}} */
    const page = await api("me/games", { query: { ...query, cursor } });
    games.push(...page.games);
    cursor = page.next;
  } while (cursor);
  return games.filter((game) => !game.league && game.turn > 0);
}

/**
 * @param {string[]} months
 * @param {string} chosen
 * @param {(month: string) => unknown} onChange
 */
function monthPicker(months, chosen, onChange) {
  const name = (/** @type {string} */ month) =>
    formatDate(`${month}-01`, { month: "long", year: "numeric" });
  const step = (/** @type {number} */ by) => {
    list.value = months[months.indexOf(list.value) + by] ?? list.value;
    earlier.setAttribute("aria-disabled", `${list.value === months[0]}`);
    later.setAttribute("aria-disabled", `${list.value === months.at(-1)}`);
    return list.value;
  };
  const list = select(
    months.map((month) => [month, name(month)]),
    chosen,
    () => onChange(step(0)),
  );
  list.setAttribute("aria-label", t("games.month"));
  const earlier = iconButton(t("games.earlier"), "M15 5l-7 7 7 7", () => onChange(step(-1)));
  const later = iconButton(t("games.later"), "M9 5l7 7-7 7", () => onChange(step(1)));
  step(0);
  return h("div", { class: "months" }, earlier, list, later);
}

/**
 * @param {string} variant
 * @param {string} month
 * @param {Today} today
 * @param {GameSummary[]} games
 */
function calendar(variant, month, today, games) {
  const blanks = (new Date(`${month}-01`).getUTCDay() + 6) % 7;
  const days = datesOf(month).map((date) =>
    day(
      variant,
      date,
      today,
      games.find((game) => game.date === date),
    ),
  );
  const cells = [...Array(blanks).fill(null), ...days].map((content) => h("td", {}, content));
  const weeks = [];
  while (cells.length) weeks.push(h("tr", {}, cells.splice(0, 7)));
  const weekdays = datesOf(A_MONDAY)
    .slice(0, 7)
    .map((date) => h("th", { scope: "col" }, formatDate(date, { weekday: "short" })));
  return h("table", {}, h("thead", {}, h("tr", {}, weekdays)), h("tbody", {}, weeks));
}

/**
 * @param {string} variant
 * @param {string} date
 * @param {Today} today
 * @param {GameSummary | undefined} game
 */
function day(variant, date, today, game) {
  const isToday = date === today.date;
  const name = formatDate(date, { dateStyle: "long" });
  const props = {
    "data-date": date,
    "data-shade": game && SHADES[game.status],
    "aria-label": game ? `${name}, ${t(`core.status.${game.status}`)}` : name,
    "aria-current": isToday ? "date" : null,
    disabled: date > today.date || date < today.first_date,
    onclick: attempt(() =>
      startGame(isToday ? { mode: "daily", variant } : { mode: "archive", variant, date }),
    ),
  };
  return h("button", props, Number(date.slice(8)));
}

function legend() {
  const entries = Object.entries(SHADES).map(([status, shade]) =>
    h("span", {}, h("i", { "data-shade": shade }), t(`core.status.${status}`)),
  );
  return h("p", { class: "calendar-key hint" }, entries);
}
