/** @import {League, Title} from "../leaderboards/types.js" */
import { api } from "../../legacy/adapter.js";
import { attempt } from "../../legacy/controls.js";
import { fill, h } from "../../lib/dom.ts";
import { t } from "../../lib/text.ts";
import { liveView } from "../../legacy/live.js";
import { periodName, periodTabs } from "../leaderboards/periods.js";
import { playerName } from "../leaderboards/table.js";
import { section } from "./common.js";

/** @typedef {{titles: Title[], next: string | null}} Winners */

/** @param {League} league */
export async function pastWinners(league) {
  let period = "week";
  const body = h("div", { class: "stack" });
  /** @returns {Promise<Winners>} */
  const fetchFrom = (/** @type {string | null} */ date) =>
    api(`leagues/${league.id}/winners`, { query: { period, date } });

  const draw = (/** @type {Winners} */ { titles, next }) => {
    const showMore = attempt(async () => {
      const earlier = await fetchFrom(next);
      if (!more.isConnected) return;
      draw({ titles: [...titles, ...earlier.titles], next: earlier.next });
      body.querySelector("button")?.focus();
    });
    const more = h("button", { class: "button small", onclick: showMore }, t("scores.more"));
    const list = h(
      "ul",
      { class: "list titles" },
      titles.map((title) => row(title, period)),
    );
    const none = h("p", { class: "nothing" }, t("leagues.no_winners"));
    fill(body, titles.length ? list : !next && none, next && more);
  };
  const refresh = await liveView(() => fetchFrom(null), draw);
  const choose = (/** @type {string} */ chosen) => {
    period = chosen;
    return refresh();
  };
  return section(
    t("leagues.winners"),
    periodTabs(period, choose, t("leagues.winners"), ["week", "month"]),
    body,
  );
}

/**
 * @param {Title} title
 * @param {string} period
 */
function row({ winners, ...dates }, period) {
  const names = winners.flatMap(({ name }, place) => [place > 0 && ", ", playerName(name)]);
  return h(
    "li",
    {},
    h("span", { class: "rank", "data-medal": 1, "aria-hidden": true }, "★"),
    h(
      "span",
      { class: "lines" },
      h("span", {}, names),
      h("span", { class: "hint period-name" }, periodName({ period, ...dates })),
    ),
    h("span", { class: "muted" }, t("scores.points", { count: winners[0].score })),
  );
}
