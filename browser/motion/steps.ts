// The game's animations. They change only transform and opacity, which need no layout or repaint.

import { playSound } from "../sound/sound.ts";
import { call, move, sequence, together } from "./queue.ts";

const HALF_FLIP_MS = 170;
const FLIP_GAP_MS = 190;
/** However long the word, its last tile starts to turn by then. */
const LAST_FLIP_MS = 900;

export const through = (...transforms: string[]) => transforms.map((transform) => ({ transform }));

/** A tile may have scrolled far out of a long list. */
export function inSight(tile: Element) {
  const { top, bottom } = tile.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

export function pop(tile: Element) {
  return move(tile, through("scale(0.85)", "scale(1.12)", "none"), 130);
}

export function shake(row: Element) {
  return move(row, through(...[0, -6, 7, -7, 5, -3, 0].map((x) => `translateX(${x}px)`)), 420);
}

/** Gives a tile the shade that is due to it. */
export function paint(tile: HTMLElement) {
  tile.dataset.shade = tile.dataset.due;
  delete tile.dataset.due;
}

/** Turns tiles over one after another, painting each while it is edge on. */
export function flip(tiles: HTMLElement[], { audible }: { audible: boolean }) {
  if (!inSight(tiles[0])) return call(() => tiles.forEach(paint));
  const gap = Math.min(FLIP_GAP_MS, LAST_FLIP_MS / tiles.length);
  const turn = (angle: number) => `perspective(30em) rotateX(${angle}deg)`;
  return together(
    tiles.map((tile, place) =>
      sequence([
        move(tile, through(turn(0), turn(90)), HALF_FLIP_MS, {
          delay: place * gap,
          easing: "ease-in",
        }),
        call(() => audible && playSound(tile.dataset.due ?? "", place)),
        call(() => paint(tile)),
        move(tile, through(turn(-90), turn(0)), HALF_FLIP_MS, { easing: "ease-out" }),
      ]),
    ),
  );
}
