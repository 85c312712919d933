import { createGrid } from "../drawings/grid.ts";
import type { CreateDrawing } from "../drawings/drawing.ts";
import { h, icon } from "../lib/dom.ts";
import { getLanguage, variantName } from "../lib/games.ts";
import { formatDate, t } from "../lib/text.ts";
import type { View } from "../lib/types.ts";
import { loadScreenFiles } from "../shell/files.ts";
import { go, present, showScreen } from "../shell/router.ts";
import { Game } from "./game.ts";
import { onNewDay } from "./new-day.ts";

/** The variants that are not drawn as a grid. */
const DRAWINGS: Partial<Record<string, () => Promise<CreateDrawing>>> = {
  suns: async () => (await import("../drawings/workbench.ts")).createWorkbench,
};
const ROTATE = "M8 3h8v18H8zM11 18h2M20 9a8 8 0 010 6M4 9a8 8 0 000 6";

/** Shows the page on which a game is played. */
export async function showGame(view: View, signal: AbortSignal) {
  const loadDrawing = DRAWINGS[view.variant];
  const [language, createDrawing] = await Promise.all([
    getLanguage(view.language),
    loadDrawing?.() ?? createGrid,
    loadDrawing && loadScreenFiles(),
  ]);
  if (signal.aborted) return;
  const game = new Game(view, language, createDrawing, signal);
  const title = variantName(view.variant);
  const heading = h("h1", { tabindex: -1, class: "unseen" }, title);
  const shown = {
    title,
    elements: [heading, game.stage.element, rotationRequest()],
    game: { subtitle: subtitle(view, language.name), view: () => game.session.view },
    added: () => game.start(),
  };
  present(shown, signal);
  if (view.mode === "daily" && view.date) onNewDay(view.date, () => greetNewDay(game), signal);
}

function subtitle({ date, mode, difficulty, league }: View, languageName: string) {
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

/** Moves on to the new puzzle, or offers it if that would interrupt. */
function greetNewDay(game: Game) {
  const { variant, language, league } = game.session.view;
  const moveOn = () => {
    const query = new URLSearchParams(league ? { language, league } : { language });
    if (location.hash.startsWith("#/game/")) go(`daily/${variant}?${query}`);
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
  const dismiss = h("button.button.small", t("core.play_anyway"));
  const request = h("div.rotate", icon(ROTATE), h("p", t("core.rotate")), dismiss);
  dismiss.addEventListener("click", () => request.remove());
  return request;
}
