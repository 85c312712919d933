// `#/leaderboard`: the server's listed players. The query keeps the choices.

/** @import {Screen} from "../../lib/types.js" */
/** @import {Leaderboard} from "./types.js" */
import { timezone } from "../../lib/api.ts";
import { api } from "../../legacy/adapter.js";
import { attempt, field, select } from "../../legacy/controls.js";
import { fill, h } from "../../lib/dom.ts";
import { loadStyle } from "../../legacy/adapter.js";
import { getLanguages, getToday, getVariants, variantName } from "../../lib/games.ts";
import { settings } from "../../lib/settings.ts";
import { t } from "../../lib/text.ts";
import { loadText } from "../../legacy/adapter.js";
import { showScreen } from "../../shell/router.ts";
import { form } from "../../legacy/form.js";
import { keepInAddress, liveView } from "../../legacy/live.js";
import { nameField } from "../../legacy/name.js";
import { periodTabs, stepper } from "./periods.js";
import { scoreTable } from "./table.js";

const RULES = ["daily", "missed", "ties", "settle"];

/** @type {Screen} */
export default async function leaderboard({ arg, query }) {
  const [profile, today, variants, languages] = await Promise.all([
    api("me"),
    getToday(),
    getVariants(),
    getLanguages(),
    loadText("scores"),
    loadStyle("screens/scores/scores.css"),
  ]);
  const choices = {
    variant: query.get("variant") ?? (arg || "classic"),
    language: query.get("language") ?? settings.language,
    period: query.get("period") ?? "day",
    date: query.get("date"),
  };
  const choose = (/** @type {Partial<typeof choices>} */ change) => {
    keepInAddress(Object.assign(choices, change));
    return refresh();
  };
  const steps = stepper({ ...today, today: today.date }, (date) => choose({ date }));
  const board = h("div", { class: "stack" });
  const fetchPage = (/** @type {string | null} */ cursor) =>
    api("leaderboard", { query: { ...choices, timezone, cursor } });
  const refresh = await liveView(
    () => fetchPage(null),
    (/** @type {Leaderboard} */ page) => {
      steps.show(page);
      drawBoard(board, page, fetchPage);
    },
  );

  const daily = variants.filter(({ modes }) => modes.includes("daily"));
  const games = select(
    daily.map(({ name }) => [name, variantName(name)]),
    choices.variant,
    (variant) => choose({ variant }),
  );
  const tongues = select(
    languages.map(({ code, name }) => [code, name]),
    choices.language,
    (language) => choose({ language }),
  );
  const periods = periodTabs(choices.period, (period) => choose({ period, date: null }));
  return {
    title: t("scores.leaderboard"),
    content: [
      h(
        "div",
        { class: "columns" },
        field(t("core.game"), games),
        field(t("scores.language"), tongues),
      ),
      h("div", { class: "card stack" }, periods, steps.element, board),
      ...(profile.listed ? [] : [getListed(profile)]),
      h(
        "details",
        { class: "fold" },
        h("summary", {}, t("scores.rules")),
        h(
          "ul",
          {},
          RULES.map((rule) => h("li", {}, t(`scores.rule.${rule}`))),
        ),
      ),
    ],
  };
}

/**
 * @param {HTMLElement} board
 * @param {Leaderboard} page Its entries are all that have been fetched so far.
 * @param {(cursor: string | null) => Promise<Leaderboard>} fetchPage
 */
function drawBoard(board, page, fetchPage) {
  const { entries, settled, players } = page;
  if (!entries.length) return void fill(board, h("p", { class: "nothing" }, t("scores.nobody")));
  const showMore = attempt(async () => {
    const next = await fetchPage(page.next);
    if (!table.isConnected) return;
    // Someone whose score has changed meanwhile could come round twice.
    const earlier = entries.filter(({ name }) => !next.entries.some((it) => it.name === name));
    drawBoard(board, { ...next, entries: [...earlier, ...next.entries] }, fetchPage);
    const firstNew = /** @type {HTMLElement | null} */ (
      board.querySelectorAll("tbody th")[earlier.length]
    );
    firstNew?.setAttribute("tabindex", "-1");
    firstNew?.focus();
  });
  const below = entries.some(({ you }) => you) ? null : page.you;
  const table = scoreTable(t("scores.leaderboard"), entries, {
    oneDay: page.period === "day",
    settled,
    below,
  });
  const count = [t("scores.players", { count: players }), settled && t("scores.settled")];
  const more =
    page.next && h("button", { class: "button small", onclick: showMore }, t("scores.more"));
  fill(
    board,
    table,
    h(
      "div",
      { class: "card-head" },
      h("p", { class: "hint" }, count.filter(Boolean).join(" · ")),
      more,
    ),
  );
}

/** @param {{name: string | null}} profile */
function getListed(profile) {
  const name = nameField(profile);
  const submit = () => name.save({ listed: true }).then(() => showScreen());
  return h(
    "section",
    { class: "card" },
    form({ action: t("scores.list_me"), submit, part: "scores" }, [
      h("h2", {}, t("scores.unlisted")),
      h("p", { class: "muted" }, t("scores.unlisted_hint")),
      name.element,
    ]),
  );
}
