/** @import {Page, View} from "../lib/types.js" */
import { h, icon } from "../lib/dom.ts";
import { getLanguage, variantName } from "../lib/games.ts";
import { formatDate, t } from "../lib/text.ts";
import { loadScreenFiles } from "../shell/files.ts";
import { showScreen } from "../shell/router.ts";
import * as grid from "../drawings/grid.js";
import { Game } from "./game.js";
import { onNewDay } from "./new-day.js";

/** @type {Record<string, string>} The variants that are not drawn as a grid. */
const DRAWINGS = { suns: () => import("../drawings/workbench.js") };
const ROTATE = "M8 3h8v18H8zM11 18h2M20 9a8 8 0 010 6M4 9a8 8 0 000 6";

/**
 * The page on which a game is played.
 * @param {View} view
 * @param {AbortSignal} signal
 * @returns {Promise<Page>}
 */
export async function gamePage(view, signal) {
  const [language, drawing] = await Promise.all([
    getLanguage(view.language),
    DRAWINGS[view.variant]?.() ?? grid,
  ]);
  if (drawing !== grid) await loadScreenFiles();
  const game = new Game(view, language, drawing.createDrawing, signal);
  return {
    title: variantName(view.variant),
    game: { subtitle: subtitle(view, language.name), view: () => game.session.view },
    content: [game.stage.element, rotationRequest()],
    shown() {
      game.start();
      if (view.mode === "daily" && view.date) onNewDay(view.date, () => greetNewDay(game), signal);
    },
  };
}

/**
 * @param {View} view
 * @param {string} languageName
 */
function subtitle({ date, mode, difficulty, league }, languageName) {
  const parts = [
    league && t("core.league"),
    date
      ? formatDate(date, mode === "daily" ? { day: "numeric", month: "short" } : undefined)
      : t(`core.mode.${mode}`),
    difficulty !== "normal" && t(`core.difficulty.${difficulty}`),
    languageName,
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * Moves on to the new puzzle, or offers it if that would interrupt.
 * @param {Game} game
 */
function greetNewDay(game) {
  const { variant, language, league } = game.session.view;
  const moveOn = () => {
    const query = new URLSearchParams(league ? { language, league } : { language });
    if (location.hash.startsWith("#/game/")) location.hash = `#/daily/${variant}?${query}`;
    else void showScreen();
  };
  // A game opened by its address was asked for, whatever its date.
  const busy =
    game.isUnderWay ||
    location.hash.startsWith("#/game/") ||
    document.querySelector("dialog[open]") ||
    document.getAnimations().length > 0;
  if (busy) game.status.offerNewDay(moveOn);
  else moveOn();
}

/** Styles show this only in a very low window. Someone who has zoomed in can dismiss it. */
function rotationRequest() {
  const dismiss = h("button", { class: "button small" }, t("core.play_anyway"));
  const request = h(
    "div",
    { class: "rotate" },
    icon(ROTATE),
    h("p", {}, t("core.rotate")),
    dismiss,
  );
  dismiss.addEventListener("click", () => request.remove());
  return request;
}
