// Where the letters to guess are in a spelling. The server decides the word; this only finds it.

import { GameWord } from "../../ui/marks.tsx";

const LIGATURES: Record<string, string> = { ß: "ss", œ: "oe", æ: "ae" };

/** The letters alone, without case or accents. */
export function bare(text: string): string {
  const letters = text.toLowerCase().normalize("NFD").replace(/\P{L}/gu, "");
  return letters.replace(/[ßœæ]/g, (letter) => LIGATURES[letter]);
}

/** The spelling in three parts, of which the second spells the word. */
function split(spelling: string, word: string): [string, string, string] | undefined {
  const runs = [...spelling.matchAll(/[\p{L}\p{M}]+/gu)];
  for (const [first, { index: start }] of runs.entries())
    for (const last of runs.slice(first, first + word.length)) {
      const end = last.index + last[0].length;
      const middle = spelling.slice(start, end);
      if (bare(middle) === bare(word))
        return [spelling.slice(0, start), middle, spelling.slice(end)];
    }
  return undefined;
}

/** A spelling with all that is not guessed dimmed. */
export function Letters({ spelling, word }: { spelling: string; word: string }) {
  const parts = split(spelling, word);
  if (!parts) return <>{[spelling, " ", <b>{<GameWord word={word} />}</b>]}</>;
  const [before, middle, after] = parts;
  const runs = middle.split(/([^\p{L}\p{M}]+)/u).map((run, at) => (at % 2 ? run : <b>{run}</b>));
  return <>{[before, runs, after]}</>;
}

/** The spelling with another word in the place of its own, keeping its article and its capital. */
export function respell(spelling: string, word: string, other: string): string {
  const [before, middle, after] = split(spelling, word) ?? ["", "", ""];
  const capital = /^\p{Lu}/u.test(middle);
  const mended = withAccents(other, word, middle.toLowerCase().normalize("NFC"));
  return before + (capital ? mended[0].toUpperCase() + mended.slice(1) : mended) + after;
}

/** The dictionary may fold accents away, so each letter that `word` has too is as it was written. */
function withAccents(other: string, word: string, written: string): string {
  if (written.length !== word.length) return other;
  const unused = [...word];
  const asWritten = (letter: string) => {
    const at = unused.indexOf(letter);
    if (at < 0) return letter;
    unused[at] = "";
    return written[at];
  };
  return [...other].map(asWritten).join("");
}
