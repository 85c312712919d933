import { Ranking } from "../parts/ranking.tsx";
import { Total } from "../parts/total.tsx";
import type { Room } from "../types.ts";
import { Crowd } from "./crowd.tsx";
import { Grids } from "./grids.tsx";

const MOST_ROWS = 10;

/** A sprint has no pause for the table, so that stands beside the grids. */
export function Playing({ room }: { room: Room }) {
  const { clue, hide_grids, players, format, scores } = room;
  return (
    <>
      {clue && (
        <p class="wall-clue" translate={false}>
          {clue}
        </p>
      )}
      <div class="wall-field">
        {hide_grids ? (
          <Crowd players={players} isLit={(it) => scores !== "total" && it.status === "won"} />
        ) : (
          <Grids room={room} />
        )}
        {format === "sprint" && (
          <div class="wall-side">
            {scores === "total" ? <Total room={room} /> : <Ranking room={room} most={MOST_ROWS} />}
          </div>
        )}
      </div>
    </>
  );
}
