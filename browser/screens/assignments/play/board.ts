// What an assignment adds to the board: the clue with its voice, the word's shape, and the list.

import { clueLines } from "../../../game/clue.ts";
import { fill, h } from "../../../lib/dom.ts";
import { getKeyboard } from "../../../lib/games.ts";
import { t } from "../../../lib/text.ts";
import type { View } from "../../../lib/types.ts";
import type { Note } from "../types.ts";
import { adaptKeyboard } from "./keys.ts";
import { shapeGrid, shapeLine } from "./shape.ts";
import { speakButton } from "./voice.ts";

export async function prepareBoard(note: Note, language: string) {
  const words = await getKeyboard(language);
  let shown: string | undefined;
  const showClue = (notice: HTMLElement, view: View) => {
    const grid = notice.closest(".game")?.querySelector<HTMLElement>(".boards");
    const lines = h("div", clueLines(view));
    // Unchanged text is left alone, or a screen reader would say it again.
    if (lines.textContent === shown) return;
    shown = lines.textContent;
    const shape = shapeLine(note, language);
    if (grid) shapeGrid(grid, note);
    shape?.classList.toggle("unseen", Boolean(grid));
    fill(lines, ...lines.children, shape, note.words && wordBank(note.words, language));
    notice.classList.add("lesson");
    notice.parentElement?.classList.add("lesson-status");
    notice.classList.toggle("unseen", !shown && !note.words && (!shape || Boolean(grid)));
    fill(notice, lines, view.clue && speakButton(view.clue, language));
  };
  return { language: await adaptKeyboard(words, note), showClue };
}

function wordBank(spellings: string[], language: string) {
  const about = { lang: language, translate: "no", "aria-label": t("assignments.the_list") };
  return h(
    "ul.word-bank",
    about,
    spellings.map((spelling) => h("li", spelling)),
  );
}
