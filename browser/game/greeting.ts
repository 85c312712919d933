import { t } from "../lib/text.ts";
import { go, showScreen } from "../shell/router.ts";
import type { Game } from "./game.ts";

/** Moves on to the new puzzle, or offers it if that would interrupt. */
export function greetNewDay(game: Game) {
  if (game.signal.aborted) return;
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
  if (busy) game.status.offer(t("core.new_day"), t("core.play"), moveOn);
  else moveOn();
}
