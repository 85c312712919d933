// Choosing a day, a week, a month or all time, and stepping through them.

/** @import {Stretch} from "./types.js" */
import { tabs } from "../../legacy/controls.js";
import { fill, h, iconButton, setAttribute } from "../../lib/dom.ts";
import { formatDate, locale, t } from "../../lib/text.ts";

export const PERIODS = ["day", "week", "month", "all"];

const DAY_MS = 86_400_000;

/**
 * @param {string} date
 * @param {number} days
 */
export function addDays(date, days) {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** @param {Pick<Stretch, "period" | "first_date" | "last_date">} stretch */
export function periodName({ period, first_date, last_date }) {
  if (!first_date || !last_date) return t("scores.period.all");
  if (period === "day")
    return formatDate(first_date, { weekday: "long", day: "numeric", month: "long" });
  if (period === "month") return formatDate(first_date, { month: "long", year: "numeric" });
  const format = new Intl.DateTimeFormat(locale(), {
    day: "numeric",
    month: "short",
    year: "numeric",
    timeZone: "UTC",
  });
  return format.formatRange(new Date(first_date), new Date(last_date));
}

/**
 * @param {string} chosen
 * @param {(period: string) => unknown} onChange
 * @param {string} [label]
 * @param {string[]} [periods]
 */
export function periodTabs(chosen, onChange, label = t("scores.period"), periods = PERIODS) {
  const group = tabs(
    label,
    periods.map((name) => [name, t(`scores.period.${name}`)]),
    chosen,
    onChange,
  );
  group.classList.add("periods");
  return group;
}

/**
 * A period's name between two arrows. They stay in place as it changes, and so keep focus.
 * @param {{first_date: string, today: string}} bounds
 * @param {(date: string) => unknown} onStep Gets a date in the neighbouring period.
 * @param {string} [kind] Chooses the arrows' labels.
 */
export function stepper(bounds, onStep, kind = "period") {
  /** @type {(string | null)[]} */
  let targets = [];
  const arrows = [
    ["earlier", "M14.5 6l-6 6 6 6"],
    ["later", "M9.5 6l6 6-6 6"],
  ].map(([name, path], side) =>
    iconButton(t(`scores.${name}.${kind}`), path, () => targets[side] && onStep(targets[side])),
  );
  const label = h("span", { "aria-live": "polite" });
  const element = h("div", { class: "stepper" }, arrows[0], label, arrows[1]);
  const show = (/** @type {Parameters<typeof periodName>[0]} */ stretch) => {
    const { first_date: first, last_date: last } = stretch;
    targets = [
      first && first > bounds.first_date ? addDays(first, -1) : null,
      last && last < bounds.today ? addDays(last, 1) : null,
    ];
    arrows.forEach((arrow, side) => setAttribute(arrow, "aria-disabled", !targets[side]));
    element.hidden = !first;
    fill(label, periodName(stretch));
  };
  return { element, show };
}
