import { Name, Token } from "../parts/player.tsx";
import type { RoomPlayer } from "../types.ts";
import { useFitting } from "./fitting.ts";

const CHIP = { width: 8, height: 2.5 };
const LARGEST = 1.9;

/** Everyone's name, in order of arrival. `isLit` marks those who have solved the word. */
export function Crowd(props: { players: RoomPlayer[]; isLit?(player: RoomPlayer): boolean }) {
  const players = [...props.players].sort((a, b) => a.seat - b.seat);
  const { box, style } = useFitting(players.length, CHIP, LARGEST);
  return (
    <div class="wall-fitted" ref={box}>
      <ul class="wall-crowd" style={style}>
        {players.map((player) => (
          <li key={player.seat}>
            <span class="room-chip" data-won={props.isLit?.(player)}>
              <Token {...player} />
              <Name {...player} />
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
