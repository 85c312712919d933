// What a player sees of the room while the board is on screen.

import { formatNumber, t } from "../../../lib/text.ts";
import { Dialog, openDialog } from "../../../ui/dialog.tsx";
import { Controls } from "../hosting/controls.tsx";
import { HostSteps } from "../hosting/steps.tsx";
import { useRoom, useSecondsUntil, type Live } from "../live/hooks.ts";
import { Clock } from "../parts/clocks.tsx";
import { Name } from "../parts/player.tsx";
import { Ranking } from "../parts/ranking.tsx";
import { describeFinished, describeStanding, isPlaced, roundTitle } from "../parts/wording.ts";
import type { Room } from "../types.ts";

const GLIMPSE = 3;
const MOST_ROWS = 10;

const progressOf = (room: Room) =>
  room.format === "sprint"
    ? t("rooms.word_of", { round: room.you?.round, rounds: room.rounds })
    : roundTitle(room);

export function Strip({ live }: Live) {
  const room = useRoom(live);
  const { you, rounds, format } = room;
  const open = () => openDialog(() => <Standings live={live} />);
  return (
    <button type="button" title={t("rooms.table")} onClick={open}>
      <span>
        <span class="muted" aria-hidden="true">
          {format === "sprint" ? you?.round : room.round}/{rounds}
        </span>
        <Clock live={live} />
        <span>
          {you && isPlaced(you) && <b class="badge">{t("rooms.rank", { rank: you.rank })}</b>}
        </span>
      </span>
      <small>
        <Glimpse live={live} />
      </small>
    </button>
  );
}

function Glimpse({ live }: Live) {
  const { room, state } = live;
  const left = useSecondsUntil(live, room.ends_at);
  const leaders = room.players.filter(isPlaced).slice(0, GLIMPSE);
  if (state === "cut_off") return <>{t(left ? "rooms.cut_off" : "rooms.time_up")}</>;
  if (room.scores === "total" && room.total_score) {
    const count = room.total_score;
    return <>{`${formatNumber(count)} ${t("rooms.together", { count })}`}</>;
  }
  if (!leaders.length) return <>{progressOf(room)}</>;
  return (
    <>
      {leaders.map((leader) => (
        <span key={leader.seat}>
          <Name {...leader} /> <b>{formatNumber(leader.score)}</b>
        </span>
      ))}
    </>
  );
}

function Standings({ live }: Live) {
  const room = useRoom(live);
  return (
    <Dialog title={progressOf(room)}>
      {room.you && <p>{describeStanding(room.you, room.player_count)}</p>}
      <Ranking room={room} most={MOST_ROWS} />
      {room.host && (
        <>
          <div class="actions">
            <HostSteps live={live} />
          </div>
          <details>
            <summary>{t("rooms.controls")}</summary>
            <div class="stack">
              <Controls live={live} />
            </div>
          </details>
        </>
      )}
    </Dialog>
  );
}

/** Takes the keyboard's place once the player has nothing left to play. */
export function Finished({ live }: Live) {
  const room = useRoom(live);
  const { you, player_count } = room;
  if (!you || you.status === "playing") return null;
  return (
    <div>
      <b>{describeStanding(you, player_count)}</b>
      <p class="muted">{describeFinished(room)}</p>
      <Ranking room={room} most={GLIMPSE} />
    </div>
  );
}
