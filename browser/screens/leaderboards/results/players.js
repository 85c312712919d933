// A card for each player, with their grid.

/** @import {Comparison, GridRow, PlayerResult} from "../types.js" */
import { h } from "../../../lib/dom.ts";
import { markedWord } from "../../../legacy/adapter.js";
import { t } from "../../../lib/text.ts";
import { playerName, rankBadge } from "../table.js";

const ROWS_IN_SIGHT = 10;
const HIDDEN_LETTER = "•";

/** @param {Comparison} compared */
export function playerCards({ players, answers, variant }) {
  const rows = players.flatMap(({ grids }) => grids.flat());
  const longest = Math.max(answers[0].length, ...rows.map(({ marks }) => marks.length));
  const layout = answers.length > 1 ? "several" : longest > 8 ? "wide" : "";
  const style = { "--letters": Math.min(longest, 12) };
  return h(
    "ol",
    { class: "player-cards", "data-layout": layout, style },
    players.map((player) => card(player, variant)),
  );
}

/**
 * @param {PlayerResult} player
 * @param {string} variant
 */
function card(player, variant) {
  const { name, you, status, score, difficulty, aids, rank, grids } = player;
  const outcome =
    status === "won" ? t("scores.points", { count: score }) : t(`core.status.${status}`);
  const badges = [
    difficulty !== "normal" && t(`core.difficulty.${difficulty}`),
    ...aids.map(({ kind }) => t(`results.aid.${kind}`)),
    !rank && status !== "playing" && t("results.unranked"),
  ].filter(Boolean);
  return h(
    "li",
    { class: "card", "data-status": status, "aria-current": you ? "true" : null },
    h(
      "div",
      { class: "who" },
      rankBadge(player),
      h("span", { class: "lines" }, playerName(name), h("span", { class: "hint" }, outcome)),
    ),
    h(
      "div",
      { class: "grids" },
      grids.map((rows) => grid(rows, variant)),
      badges.length > 0 &&
        h(
          "p",
          { class: "actions" },
          badges.map((text) => h("span", { class: "badge" }, text)),
        ),
    ),
  );
}

/**
 * A long game shows how it ended, and the rest on request.
 * @param {GridRow[]} rows
 * @param {string} variant
 */
function grid(rows, variant) {
  const drawn = rows.map(({ word, marks }) =>
    markedWord(word ?? HIDDEN_LETTER.repeat(marks.length), marks, variant),
  );
  const earlier = drawn.splice(
    0,
    rows.length > ROWS_IN_SIGHT ? rows.length - ROWS_IN_SIGHT / 2 : 0,
  );
  const summary =
    earlier.length > 0 && h("summary", {}, t("results.earlier", { count: earlier.length }));
  return h(
    "div",
    { class: "guess-rows" },
    summary && h("details", { class: "fold" }, summary, h("div", { class: "guess-rows" }, earlier)),
    drawn,
  );
}
