// What the wall shows once a word is over.

import { Answers } from "../parts/answers.tsx";
import { Ranking } from "../parts/ranking.tsx";
import { Total } from "../parts/total.tsx";
import { isPlaced } from "../parts/wording.ts";
import type { Room } from "../types.ts";
import { useFitting } from "./fitting.ts";

const MOST_ROWS = 8;
const LARGEST = 2.6;
/** In ems, as in reveal.css: a tile with its gap, a line of meaning, and the letters of one. */
const [TILE, LINE, LETTER] = [3.3, 1.3, 0.56];
const LONGEST_MEANING_LINES = 4;

export function Reveal({ room }: { room: Room }) {
  const total = room.scores === "total";
  return (
    <div class="wall-field">
      <Words room={room} />
      {(total || room.players.some(isPlaced)) && (
        <div class="wall-side">
          {total ? <Total room={room} /> : <Ranking room={room} most={MOST_ROWS} replay />}
        </div>
      )}
    </div>
  );
}

/** One word fills the wall, and a sprint's fifty share it. */
export function Words({ room }: { room: Room }) {
  const { answers } = room;
  const longest = (text: (answer: Room["answers"][number]) => string | null) =>
    Math.max(0, ...answers.map((it) => text(it)?.length ?? 0));
  const width =
    Math.max(
      longest((it) => it.word),
      5,
    ) *
      TILE +
    2;
  const lines = Math.ceil((longest((it) => it.meaning) * LETTER) / (width - 2));
  const spelt = answers.some(({ word, spelling }) => word !== spelling.toLowerCase());
  const height = TILE + 1.4 + Math.min(lines, LONGEST_MEANING_LINES) * LINE + (spelt ? 2.2 : 0);
  const { box, style } = useFitting(answers.length, { width, height }, LARGEST);
  return (
    <div class="wall-fitted" ref={box}>
      <div style={style}>
        <Answers room={room} />
      </div>
    </div>
  );
}
