// Guesses outside the game's own board. `variant` chooses the colours.

import { describeRow } from "../lib/marks.ts";
import { t, upper } from "../lib/text.ts";
import type { Mark } from "../lib/types.ts";

interface WordProps {
  word: string;
  marks?: Mark[] | null;
  /** Colours every tile alike, and says nothing of marks. */
  shade?: Mark;
  variant?: string;
}

/** A word on small tiles. */
export function MarkedWord({ word, marks, shade, variant }: WordProps) {
  const label = marks ? describeRow({ word, marks }) : upper(word);
  return (
    <span class="word" role="img" aria-label={label} translate={false} data-palette={variant}>
      {[...upper(word)].map((letter, place) => (
        <span class="tile" data-shade={marks?.[place] ?? shade}>
          {letter}
        </span>
      ))}
    </span>
  );
}

/** A word of the game, in capitals. A browser that translates the page leaves it as it is. */
export function GameWord({ word, ...props }: { word: string; lang?: string; id?: string }) {
  return (
    <span translate={false} {...props}>
      {upper(word)}
    </span>
  );
}

interface About {
  name: string;
  /** For the text's other blanks. */
  values?: Parameters<typeof t>[1];
}

/** The text `name`, with a word of the game for its blank `{word}`. */
export function AboutWord({ name, word, values }: About & { word: string }) {
  const [before, after] = t(name, { ...values, word: "\n" }).split("\n");
  return <>{[before, <GameWord word={word} />, after]}</>;
}

/** The text `name`, with words of a list, as they are written there, for its blank `{words}`. */
export function AboutWords({ name, words, values }: About & { words: string[] }) {
  const [before, after] = t(name, { ...values, words: "\n" }).split("\n");
  return <>{[before, <span translate={false}>{words.join(", ")}</span>, after]}</>;
}

/** A small grid of marks with no letters. */
export function MarkGrid({ rows, variant }: { rows: Mark[][]; variant?: string }) {
  const said = rows.map((marks) => marks.map((mark) => t(`core.mark.${mark}`)).join(", "));
  return (
    <span class="mark-grid" role="img" aria-label={said.join("; ")} data-palette={variant}>
      {rows.map((marks) => (
        <span>
          {marks.map((mark) => (
            <i data-shade={mark} />
          ))}
        </span>
      ))}
    </span>
  );
}
