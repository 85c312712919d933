// Half a year of daily games at a glance. Each month leads to its page of the archive.

/** @import {Today} from "../../lib/types.js" */
/** @import {Day, Stats} from "./types.js" */
import { fill, h, iconButton } from "../../lib/dom.ts";
import { settings } from "../../lib/settings.ts";
import { formatDate, t } from "../../lib/text.ts";
import { section } from "./figures.js";

const MONTHS_SHOWN = 6;
const SHADES = { won: "exact", playing: "near", lost: "absent" };

/**
 * @param {Stats} stats
 * @param {Day[]} days Oldest first, and at least one.
 * @param {Today} today
 */
export function calendar(stats, days, today) {
  const statuses = new Map(days.map(({ date, status }) => [date, status]));
  const sheet = h("div", { class: "stats-months", "aria-live": "polite" });
  let back = 0;
  const turn = (/** @type {number} */ by) => {
    back += by * MONTHS_SHOWN;
    const months = Array.from({ length: MONTHS_SHOWN }, (_, index) =>
      datesOfMonth(today.date, index + 1 - MONTHS_SHOWN - back),
    );
    earlier.ariaDisabled = `${months[0][0] <= days[0].date}`;
    sheet.toggleAttribute("data-young", back === 0 && days[0].date >= months[MONTHS_SHOWN / 2][0]);
    later.ariaDisabled = `${back === 0}`;
    fill(
      sheet,
      months.map((dates) => month(dates, statuses, stats, today)),
    );
  };
  const earlier = stepper(t("stats.earlier"), "M15 5l-7 7 7 7", () => turn(1));
  const later = stepper(t("stats.later"), "M9 5l7 7-7 7", () => turn(-1));
  turn(0);
  const steps = h(
    "div",
    { class: "actions", hidden: earlier.ariaDisabled === "true" },
    earlier,
    later,
  );
  return section(t("stats.calendar"), steps, sheet, legend());
}

/**
 * It keeps the focus at the end of the road, which a disabled button would drop.
 * @param {string} label
 * @param {string} path
 * @param {() => void} step
 */
function stepper(label, path, step) {
  /** @type {HTMLButtonElement} */
  const button = iconButton(label, path, () => button.ariaDisabled === "true" || step());
  return button;
}

/**
 * @param {string} date
 * @param {number} offset In months from that of `date`.
 */
function datesOfMonth(date, offset) {
  const from = new Date(date);
  const day = (/** @type {number} */ months, /** @type {number} */ number) =>
    new Date(Date.UTC(from.getUTCFullYear(), from.getUTCMonth() + months, number));
  return Array.from({ length: day(offset + 1, 0).getUTCDate() }, (_, index) =>
    day(offset, index + 1)
      .toISOString()
      .slice(0, 10),
  );
}

/**
 * @param {string[]} dates
 * @param {Map<string, Day["status"]>} statuses
 * @param {Stats} stats
 * @param {Today} today
 */
function month(dates, statuses, { variant, language }, today) {
  const [first] = dates;
  const dots = dates.map((date) => {
    const status = statuses.get(date);
    const when = date === today.date ? "today" : date > today.date ? "future" : null;
    return h("i", { "data-when": when, "data-date": date, "data-shade": status && SHADES[status] });
  });
  const count = (/** @type {string} */ status) =>
    dates.filter((date) => statuses.get(date) === status).length;
  const picture = {
    role: "img",
    "aria-label": t("stats.month", { won: count("won"), lost: count("lost") }),
    style: { "--first-weekday": new Date(first).getUTCDay() || 7 },
  };
  const year = first.slice(0, 4) === today.date.slice(0, 4) ? undefined : "numeric";
  const content = [
    h("b", {}, formatDate(first, { month: year ? "short" : "long", year })),
    h("span", picture, dots),
  ];
  // The archive shows the language that is being played.
  const archived = language === settings.language && first >= today.first_date;
  const href = `#/archive/${variant}?month=${first.slice(0, 7)}`;
  return archived ? h("a", { href }, content) : h("div", {}, content);
}

function legend() {
  const entries = Object.entries(SHADES).map(([status, shade]) =>
    h("span", {}, h("i", { "data-shade": shade }), t(`core.status.${status}`)),
  );
  return h("p", { class: "stats-key hint" }, entries);
}
