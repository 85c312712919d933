import { playerId } from "../lib/player.ts";
import { t } from "../lib/text.ts";
import { pinLastGame } from "../shell/bar.ts";
import { go, showScreen } from "../shell/router.ts";
import type { Game } from "./game.ts";
import { storedMoves } from "./outbox/outbox.ts";
import { forgetView } from "./outbox/views.ts";

/** Moves on to the new puzzle, or offers it if that would interrupt. */
export function greetNewDay(game: Game) {
  if (game.signal.aborted) return;
  const { id, variant, language, league } = game.view;
  const moveOn = () => {
    // A game that the player has passed over is not put first again.
    if (!storedMoves(playerId(), id).length) forgetView(id);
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
  if (game.isUnderWay) pinLastGame(id);
  if (busy) game.status.offer(t("core.new_day"), t("core.play"), moveOn);
  else moveOn();
}
