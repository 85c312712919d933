// The best players, in rows that slide to their places.

import { useLayoutEffect, useRef } from "preact/hooks";
import { formatNumber, t } from "../../../lib/text.ts";
import { move } from "../../../motion/queue.ts";
import { through } from "../../../motion/steps.ts";
import type { Room, RoomPlayer } from "../types.ts";
import { Name, Token } from "./player.tsx";
import { isPlaced } from "./wording.ts";

const SLIDE_MS = 800;
/** The places of the round before stay for this long, while the answer is read. */
const REPLAY_AFTER_MS = 1600;

interface Props {
  room: Room;
  most: number;
  /** Starts from the places before the round, and shows what each has gained in it. */
  replay?: boolean;
}

export function Ranking({ room, most, replay = false }: Props) {
  const ranked = room.players.filter(({ rank }) => rank);
  const earlier = (it: RoomPlayer) => (it.score ?? 0) - (it.gained ?? 0);
  const before = [...ranked].sort((a, b) => earlier(b) - earlier(a) || a.seat - b.seat);
  const shown = ranked.filter(isPlaced).slice(0, most);
  if (!shown.length) return null;
  return (
    <ol class="ranking" data-replay={replay} aria-label={t("rooms.table")}>
      {shown.map((player, place) => (
        <Row
          key={player.seat}
          {...{ player, place, replay }}
          from={replay ? Math.min(before.indexOf(player), shown.length) : shown.length}
          best={shown[0].score ?? 1}
          own={player.seat === room.you?.seat}
        />
      ))}
    </ol>
  );
}

interface RowProps {
  player: RoomPlayer;
  place: number;
  from: number;
  best: number;
  own: boolean;
  replay: boolean;
}

function Row({ player, place, from, best, own, replay }: RowProps) {
  const row = useRef<HTMLLIElement>(null);
  const last = useRef<number>(undefined);
  useLayoutEffect(() => {
    const delay = replay && last.current === undefined ? REPLAY_AFTER_MS : 0;
    const frames = through(`translateY(${((last.current ?? from) - place) * 100}%)`, "none");
    const timing = { delay, easing: "cubic-bezier(0.5, 0, 0.2, 1)", fill: "backwards" } as const;
    if (row.current) void move(row.current, frames, SLIDE_MS, timing)();
    last.current = place;
  }, [place]);
  return (
    <li
      ref={row}
      aria-current={own || undefined}
      data-rank={player.rank}
      style={{ "--place": place }}
    >
      <div style={{ "--share": (player.score ?? 0) / best }}>
        <b class="ranking-rank">{formatNumber(player.rank)}</b>
        <Token {...player} />
        <Name {...player} />
        {replay && Boolean(player.gained) && <small>+{formatNumber(player.gained)}</small>}
        <b>{formatNumber(player.score)}</b>
      </div>
    </li>
  );
}
