// The keyboard of a pupil who may be learning the words' language.

import { layoutOf } from "../../../game/keyboard.ts";
import { getKeyboard } from "../../../lib/games.ts";
import { interfaceLanguage } from "../../../lib/settings.ts";
import type { Language } from "../../../lib/types.ts";
import type { Note } from "../types.ts";

/** The language whose layout the pupil types on: their own, unless its script is another. */
export async function layoutLanguage(words: Language): Promise<Language> {
  const own = await getKeyboard(interfaceLanguage());
  return [...own.alphabet].some((letter) => words.alphabet.includes(letter)) ? own : words;
}

/** The words' language on that layout, with a row above it for the letters that it lacks. */
export async function adaptKeyboard(words: Language, note: Note): Promise<Language> {
  const layout = layoutOf(await layoutLanguage(words));
  const wanted = [...words.alphabet, ...note.extra_letters];
  const rows = layout.rows.map((row) => [...row].filter((it) => wanted.includes(it)).join(""));
  const lacking = wanted.filter((letter) => !rows.some((row) => row.includes(letter))).join("");
  const layouts = [{ ...layout, rows: lacking ? [lacking, ...rows] : rows }];
  return { ...(note.accents_count ? unfolded(words) : words), layouts };
}

/** Each accented letter becomes one of its own. A mark that folds to nothing is still dropped. */
function unfolded(language: Language): Language {
  const folds = Object.entries(language.folds);
  const accented = folds.flatMap(([letter, plain]) => (plain ? letter : []));
  return { ...language, alphabet: language.alphabet + accented.join(""), folds: {} };
}
