import { Name, Token } from "../parts/player.tsx";
import type { RoomPlayer } from "../types.ts";
import { useFitting } from "./fitting.ts";

/** In ems: a chip's height, its width without a name, and a letter of the name. */
const [HEIGHT, BARE_WIDTH, LETTER] = [2.5, 3.6, 0.68];
/** A longer name is cut short, or it would shrink all the others. */
const MOST_LETTERS = 12;
const LARGEST = 1.9;

export const byArrival = (players: RoomPlayer[]) => [...players].sort((a, b) => a.seat - b.seat);

/** Names, as large as they fit. With `lit`, those who have solved the word stand out. */
export function Crowd({ players, lit = false }: { players: RoomPlayer[]; lit?: boolean }) {
  const letters = Math.min(Math.max(0, ...players.map(({ name }) => name.length)), MOST_LETTERS);
  const chip = { width: BARE_WIDTH + letters * LETTER, height: HEIGHT };
  const { box, style } = useFitting(players.length, chip, LARGEST);
  return (
    <div class="wall-fitted" ref={box}>
      <ul class="wall-crowd" style={style}>
        {players.map((player) => (
          <li key={player.seat}>
            <span class="room-chip" data-won={lit && player.status === "won"}>
              <Token {...player} />
              <Name {...player} />
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
