import type { GameRequest, View } from "../lib/types.ts";
import { explain, hasCode } from "../lib/errors.ts";
import { startGame } from "../lib/games.ts";
import { recall } from "../lib/storage.ts";
import { t } from "../lib/text.ts";
import { toast } from "../lib/toast.ts";
import { openNextWord } from "../screens/assignments/play/next-word.ts";
import { isLoading, setLoading } from "../shell/loading.ts";

/** What the player last chose for practice in a variant; 0 leaves it to the server. */
export function practiceChoice(variant: string) {
  return recall(`practice:${variant}`, { length: 0, boards: 0 });
}

/**
 * A practice game like this one, in the same league. Practice keeps its length, unless any length
 * was asked for.
 */
export function practiceLike(view: View): GameRequest {
  const { variant, language, league, mode, boards, any_length } = view;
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

async function startPractice(view: View) {
  await startGame(practiceLike(view)).catch(async (error: unknown) => {
    if (!view.league || !hasCode(error, "gone", "not_in_league")) throw error;
    await startGame({ ...practiceLike(view), league: undefined });
    toast(t("ending.outside_league"));
  });
}

/** New game. The wait begins at once, so that a second tap does nothing and typing is kept. */
export async function startAnother(view: View) {
  if (isLoading()) return;
  setLoading(true);
  document.querySelector("dialog")?.close();
  try {
    await (view.assignment ? openNextWord(view.assignment.id) : startPractice(view));
  } catch (error) {
    setLoading(false);
    toast(explain(error));
  }
}
