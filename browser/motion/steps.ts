// The game's animations. They change only transform and opacity, which need no layout or repaint.

import type { Step } from "./queue.ts";
import { playSound } from "../sound/sound.ts";
import { call, move, sequence, together } from "./queue.ts";

const HALF_FLIP_MS = 170;
const FLIP_GAP_MS = 190;
/** However long the word, its last tile starts to turn by then. */
const LAST_FLIP_MS = 900;
const EXPLOSION_MS = 1800;

const through = (...transforms: string[]) => transforms.map((transform) => ({ transform }));

const between = (least: number, most: number) => least + Math.random() * (most - least);

/** A tile may have scrolled far out of a long list. */
function inSight(tile: Element) {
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

export function bounce(tiles: Element[]) {
  const frames = through(...[0, -45, 8, -14, 0].map((y) => `translateY(${y}%)`));
  return together(
    tiles.map((tile, place) => move(tile, frames, 560, { delay: place * 60, easing: "ease-out" })),
  );
}

/** Throws the tiles outwards, tumbling on both axes, and brings them home again. */
export function explode(tiles: Element[]): Step {
  const flying = tiles.filter(inSight).map((tile) => ({ tile, box: tile.getBoundingClientRect() }));
  const centreX = flying.reduce((sum, { box }) => sum + box.x, 0) / flying.length;
  const centreY = flying.reduce((sum, { box }) => sum + box.y, 0) / flying.length;
  return together(
    flying.map(({ tile, box }) => {
      const direction = Math.atan2(box.y - centreY, box.x - centreX) + between(-0.5, 0.5);
      return move(tile, flight(direction), EXPLOSION_MS, { delay: between(0, 120) });
    }),
  );
}

/** The direction is in radians. */
function flight(direction: number) {
  const distance = between(0.3, 0.65);
  const spin = () => between(360, 900) * (Math.random() < 0.5 ? -1 : 1);
  const pose = (reach = 0, spinX = 0, spinY = 0) =>
    `translate(${Math.cos(direction) * reach * innerWidth}px, ${Math.sin(direction) * reach * innerHeight}px) ` +
    `perspective(20em) rotateX(${spinX}deg) rotateY(${spinY}deg)`;
  return [
    { transform: pose(), opacity: 1, easing: "cubic-bezier(0.2, 0.4, 0.6, 0.9)" },
    { opacity: 1, offset: 0.42 },
    {
      transform: pose(distance, spin(), spin()),
      opacity: 0,
      offset: 0.55,
      easing: "cubic-bezier(0.4, 0, 0.2, 1)",
    },
    { opacity: 1, offset: 0.7 },
    { transform: pose(), opacity: 1 },
  ];
}
