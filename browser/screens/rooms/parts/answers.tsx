// Words that are over, each with its spelling and meaning.

import { upper } from "../../../lib/text.ts";
import type { Room, RoomAnswer } from "../types.ts";

export function Answers({ room: { answers, language, variant } }: { room: Room }) {
  const letters = Math.max(...answers.map(({ word }) => word.length));
  return (
    <ul class="room-answers" data-palette={variant} style={{ "--letters": letters }}>
      {answers.map((answer) => (
        <Answer key={answer.word} {...answer} language={language} />
      ))}
    </ul>
  );
}

function Answer({ word, spelling, meaning, language }: RoomAnswer & { language: string }) {
  return (
    <li translate={false}>
      <span class="word" role="img" aria-label={upper(word)} lang={language}>
        {[...upper(word)].map((letter, place) => (
          <span class="tile" data-shade="exact" style={{ "--place": place }}>
            {letter}
          </span>
        ))}
      </span>
      {upper(spelling) !== upper(word) && <b lang={language}>{spelling}</b>}
      {meaning && <p>{meaning}</p>}
    </li>
  );
}
