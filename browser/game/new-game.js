/** @import {GameRequest, View} from "../lib/types.js" */
import { explain } from "../lib/errors.ts";
import { h } from "../lib/dom.ts";
import { startGame } from "../lib/games.ts";
import { recall } from "../lib/storage.ts";
import { t } from "../lib/text.ts";
import { toast } from "../lib/toast.ts";
import { isLoading, setLoading } from "../shell/loading.ts";

/**
 * What the player last chose for practice in a variant; 0 leaves it to the server.
 * @param {string} variant
 */
export function practiceChoice(variant) {
  return recall(`practice:${variant}`, { length: 0, boards: 0 });
}

/**
 * A practice game like this one, in the same league. Practice keeps its length, unless any length
 * was asked for.
 * @param {View} view
 * @returns {GameRequest}
 */
export function practiceLike({ variant, language, league, mode, boards, any_length }) {
  const length = any_length ? practiceChoice(variant).length : boards[0].length;
  return {
    mode: "practice",
    variant,
    language,
    league: league ?? undefined,
    boards: boards.length > 1 ? boards.length : undefined,
    length: mode === "practice" && !league && length ? length : undefined,
  };
}

/**
 * @param {View} view
 * @param {string} kind Its classes.
 */
export function newGameButton(view, kind) {
  const onclick = async () => {
    if (isLoading()) return;
    setLoading(true);
    document.querySelector("dialog")?.close();
    try {
      await startGame(practiceLike(view));
    } catch (error) {
      setLoading(false);
      toast(explain(error));
    }
  };
  return h("button", { class: kind, onclick }, t("core.new_game"));
}
