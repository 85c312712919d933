import { formatNumber, t } from "../../../lib/text.ts";
import { Name, Token } from "../parts/player.tsx";
import { Total } from "../parts/total.tsx";
import { isPlaced, points } from "../parts/wording.ts";
import type { Room } from "../types.ts";

const STEPS = 3;
const RUNNERS_UP = 4;
const CONFETTI = 48;

/** Whether something other than points has decided a step of the podium. */
export function hasTie({ players }: Room): boolean {
  const best = players.filter(isPlaced).slice(0, STEPS + 1);
  return new Set(best.map(({ score }) => score)).size < best.length;
}

export function Podium({ room }: { room: Room }) {
  const placed = room.players.filter(isPlaced);
  if (!room.total_score)
    return <p class="wall-nobody">{t(room.round ? "rooms.nobody_scored" : "rooms.not_played")}</p>;
  return (
    <>
      <Confetti />
      {room.scores === "total" && <Total room={room} />}
      <ol class="podium" hidden={!placed.length}>
        {placed.slice(0, STEPS).map((player, place) => (
          <li key={player.seat} data-step={place + 1} style={{ "--letters": player.name.length }}>
            <div class="podium-player">
              <Token {...player} />
              <Name {...player} />
            </div>
            <div class="podium-step">
              <b>{formatNumber(player.rank)}</b>
              {points(player.score)}
            </div>
          </li>
        ))}
      </ol>
      {placed.length > STEPS && (
        <ol class="runners-up" start={STEPS + 1}>
          {placed.slice(STEPS, STEPS + RUNNERS_UP).map((player) => (
            <li key={player.seat} class="room-chip">
              <span>{formatNumber(player.rank)}</span>
              <Name {...player} />
              <span>{points(player.score)}</span>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

/** Multiples of an irrational number scatter evenly, and stay put when the scene is drawn again. */
function Confetti() {
  const scatter = (piece: number, by: number) => (piece * Math.sqrt(by)) % 1;
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, piece) => (
        <i
          class="room-token"
          data-hue={piece % 4}
          data-form={piece % 3}
          style={{ "--across": scatter(piece, 2), "--late": scatter(piece, 7) }}
        />
      ))}
    </div>
  );
}
