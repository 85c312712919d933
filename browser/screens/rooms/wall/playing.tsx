import { Ranking } from "../parts/ranking.tsx";
import { Total } from "../parts/total.tsx";
import type { Room } from "../types.ts";
import { byArrival, Crowd } from "./crowd.tsx";
import { Grids } from "./grids.tsx";

const MOST_ROWS = 10;

/** A sprint has no pause for the table, so that stands beside the grids. */
export function Playing({ room }: { room: Room }) {
  const { clue, hide_grids, format, scores } = room;
  return (
    <>
      {clue && (
        <p class="wall-clue" translate={false}>
          {clue}
        </p>
      )}
      <div class="wall-field">
        {hide_grids ? <Names room={room} /> : <Grids room={room} />}
        {format === "sprint" && (
          <div class="wall-side">
            {scores === "total" ? <Total room={room} /> : <Ranking room={room} most={MOST_ROWS} />}
          </div>
        )}
      </div>
    </>
  );
}

/** Where only the best scores show, a name appears once it has solved the round's word. */
function Names({ room: { players, scores, format } }: { room: Room }) {
  const solversOnly = scores === "top" && format === "rounds";
  const shown = byArrival(players).filter(({ status }) => !solversOnly || status === "won");
  return <Crowd players={shown} lit={solversOnly || scores === "all"} />;
}
