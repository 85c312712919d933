// Everyone's game as it fills in, without its letters.

import { useMemo } from "preact/hooks";
import { Name } from "../parts/player.tsx";
import type { Room, RoomPlayer } from "../types.ts";
import { byArrival } from "./crowd.tsx";
import { useFitting } from "./fitting.ts";

const SHADES = ["absent", "near", "exact"];
const USUAL_LENGTH = 5;
/** Of Moons and Suns, which has no last row, and of a sprint, whose view gives no number. */
const USUAL_ROWS = 6;
const MOST_ROWS = 13;
/** With more boards than this on the wall, each is one row: its latest. */
const MOST_WHOLE_BOARDS = 48;
/** A tile and its gap are one em. These are the ems around the tiles, as in grids.css. */
const [PADDING, BETWEEN_BOARDS, NAME_HEIGHT] = [1.3, 0.4, 1.2];
const LARGEST = 3.6;
/** Beyond this, nobody could read a name from their seat. */
const MOST_NAMED = 80;

/** The same for every player, so that no card moves when its neighbour's game does. */
interface Shape {
  length: number;
  rows: number;
  boards: number;
  latestOnly: boolean;
  countsOnly: boolean;
}

function shapeOf({ players, boards, length, max_guesses, counts_only }: Room): Shape {
  const seen = players.flatMap(({ grid }) => grid?.[0].map((row) => row.length) ?? []);
  const latestOnly = boards > 1 && players.length * boards > MOST_WHOLE_BOARDS;
  const rows = Math.min(max_guesses ?? USUAL_ROWS + boards - 1, MOST_ROWS);
  return {
    length: (!counts_only && length) || Math.max(USUAL_LENGTH, ...seen),
    rows: latestOnly ? boards : counts_only ? USUAL_ROWS : rows,
    boards: latestOnly ? 1 : boards,
    latestOnly,
    countsOnly: counts_only,
  };
}

/** A room that shows only its best scores does not name those who are still struggling. */
const isNamed = ({ scores }: Room, { status, rank }: RoomPlayer) =>
  scores === "all" || (scores === "top" && (status === "won" || rank !== null));

export function Grids({ room }: { room: Room }) {
  const players = byArrival(room.players);
  const shape = shapeOf(room);
  const crowded = players.length > MOST_NAMED;
  const nameless = crowded || room.scores === "total";
  const cell = {
    width: shape.boards * (shape.length + BETWEEN_BOARDS) - BETWEEN_BOARDS + PADDING,
    height: shape.rows + PADDING + (nameless ? 0 : NAME_HEIGHT),
  };
  const { box, style } = useFitting(players.length, cell, LARGEST);
  return (
    <div class="wall-fitted" ref={box} aria-hidden="true">
      <ul
        class="wall-grids"
        style={style}
        data-counts={shape.countsOnly}
        data-crowded={crowded}
        data-palette={room.variant}
      >
        {players.map((player) => (
          <Card
            key={player.seat}
            {...{ player, shape }}
            name={nameless ? null : isNamed(room, player) && player.name}
            done={room.format === "sprint" ? player.solved / room.rounds : 0}
          />
        ))}
      </ul>
    </div>
  );
}

interface CardProps {
  player: RoomPlayer;
  shape: Shape;
  /** False keeps a name's room. */
  name: string | false | null;
  /** The share of a sprint's words that they have solved. */
  done: number;
}

/** Of 200 cards, only those that have changed are drawn again. */
function Card({ player: { grid, status }, shape, name, done }: CardProps) {
  const draw = () => (
    <li>
      <div class="wall-card" data-status={status} style={{ "--done": done }}>
        {name !== null && <Name name={name || ""} />}
        <div class="wall-boards">
          {boardsOf(grid ?? [], shape).map((rows) => (
            <div style={{ width: `${shape.length}em` }}>
              {rows.map((row, place) => (
                <Row key={`${place} ${row}`} {...{ row, shape }} />
              ))}
            </div>
          ))}
        </div>
      </div>
    </li>
  );
  return useMemo(draw, [JSON.stringify([grid, status, shape, name, done])]);
}

/** Null for a row that has not been played. */
function boardsOf(grid: string[][], { boards, rows, latestOnly }: Shape): (string | null)[][] {
  const played = latestOnly ? [grid.flatMap((board) => board.slice(-1))] : grid;
  return Array.from({ length: boards }, (_, board) => {
    const latest = played[board]?.slice(-rows) ?? [];
    return Array.from({ length: rows }, (_, row) => latest[row] ?? null);
  });
}

function Row({ row, shape }: { row: string | null; shape: Shape }) {
  if (row === null)
    return <p>{shape.countsOnly || Array.from(Array(shape.length), () => <i />)}</p>;
  return (
    <p class="played">
      {[...(row || "0")].map((digit, place) => (
        <i data-shade={SHADES[Number(digit)]} style={{ "--place": place }} />
      ))}
    </p>
  );
}
