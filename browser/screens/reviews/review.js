// `#/review/GAME_ID`: how well a finished game was played.

/** @import {Screen} from "../../lib/types.js" */
/** @import {Review} from "./types.js" */
import { ApiError, explain } from "../../lib/errors.ts";
import { api } from "../../legacy/adapter.js";
import { fill, h } from "../../lib/dom.ts";
import { loadStyle } from "../../legacy/adapter.js";
import { markedWord } from "../../legacy/adapter.js";
import { formatNumber, t } from "../../lib/text.ts";
import { loadText } from "../../legacy/adapter.js";
import { showScreen } from "../../shell/router.ts";
import { guessRow } from "./clues.js";
import { stepCard } from "./step.js";

// A server's first review also compiles the solver.
const PATIENCE_MS = 180_000;
const STYLES = ["screens/review.css", "screens/review/step.css"];
const TERMS = ["skill", "luck", "to_finish", "expected_left", "proven", "estimated"];

/** @type {Screen} */
export default async function review({ arg, signal }) {
  await Promise.all([loadText("review"), ...STYLES.map(loadStyle)]);
  const game = encodeURIComponent(arg);
  const status = h("p", { role: "status", class: "review-waiting" }, t("review.working"));
  const body = h("div", { class: "review stack" });
  fetchReview(game, status, signal).then(
    (found) => {
      fill(body, report(found), h("div", { class: "actions" }, backLink(game)));
      fill(status, t("review.ready")).className = "unseen";
    },
    (error) => {
      status.remove();
      fill(body, failure(error, game));
    },
  );
  return { title: t("review.title"), content: [status, body] };
}

/**
 * Waits its turn while the server's queue is full.
 * @param {string} game
 * @param {HTMLElement} status
 * @param {AbortSignal} signal
 * @returns {Promise<Review>}
 */
async function fetchReview(game, status, signal) {
  for (;;) {
    signal.throwIfAborted();
    try {
      return await api(`games/${game}/review`, { patience: PATIENCE_MS });
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 429)) throw error;
      fill(status, t("review.busy"));
      const seconds = error.problem.retry_after ?? 3;
      await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    }
  }
}

/**
 * @param {unknown} error
 * @param {string} game
 */
function failure(error, game) {
  const status = error instanceof ApiError ? error.status : 0;
  const retry = () => showScreen();
  return [
    h("p", { role: "alert" }, explain(error, "review")),
    h(
      "div",
      { class: "actions" },
      (status === 0 || status >= 500) &&
        h("button", { class: "button primary", onclick: retry }, t("core.retry")),
      status === 404
        ? h("a", { class: "button", href: "#/games" }, t("core.games"))
        : backLink(game),
    ),
  ];
}

/** @param {string} game */
function backLink(game) {
  return h("a", { class: "button", href: `#/game/${game}` }, t("review.back"));
}

/** @param {Review} review */
function report(review) {
  const firstPicture = review.steps.findIndex((step) => step.words_before > 1);
  const steps = review.steps.map((step, place) =>
    stepCard(step, place + 1, review, { legend: place === firstPicture }),
  );
  return [
    summary(review),
    ...(steps.length ? steps : [h("p", { class: "empty" }, t("review.no_guesses"))]),
    solverGame(review),
    glossary(),
  ];
}

/** @param {Review} review */
function summary({ answer, variant, language, status, skill, luck, steps, solver }) {
  const figure = (/** @type {string} */ name, /** @type {number | null} */ value) =>
    h(
      "div",
      { "data-figure": name },
      h("dt", {}, t(`review.${name}`)),
      h("dd", {}, value === null ? "–" : formatNumber(value)),
    );
  const word = markedWord(answer, null, variant);
  for (const tile of word.children) tile.setAttribute("data-shade", "exact");
  return h(
    "section",
    { class: "card review-summary", "aria-label": t("review.answer") },
    h("div", { lang: language, style: { "--letters": answer.length } }, word),
    h(
      "dl",
      { class: "figures" },
      figure("skill", skill),
      figure("luck", luck),
      figure("your_guesses", status === "won" ? steps.length : null),
      figure("solver_guesses", solver?.status === "won" ? solver.rows.length : null),
    ),
  );
}

/** @param {Review} review */
function solverGame(review) {
  const { solver, answer } = review;
  const longest = Math.max(...(solver?.rows ?? []).map((row) => row.word.length));
  const rows = solver?.rows.map((row) =>
    h(
      "li",
      {},
      guessRow(row, review, longest),
      row.word !== answer &&
        h("span", { class: "hint" }, t("review.left", { count: row.words_left })),
    ),
  );
  const outcome = solver
    ? t(`review.solver.${solver.status}`, { count: solver.rows.length, score: solver.score })
    : t("review.solver.none");
  return h(
    "section",
    { class: "card stack review-solver" },
    h("h2", {}, t("review.solver")),
    rows && h("ol", {}, rows),
    h("p", { class: "muted" }, outcome),
  );
}

function glossary() {
  const terms = TERMS.map((term) => [
    h("dt", {}, t(`review.${term}`)),
    h("dd", {}, t(`review.about.${term}`)),
  ]);
  return h(
    "details",
    { class: "card review-glossary" },
    h("summary", {}, t("review.about")),
    h("dl", {}, terms),
  );
}
