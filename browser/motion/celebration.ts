// The animations of a game's end.

import type { Step } from "./queue.ts";
import { move, together } from "./queue.ts";
import { inSight, through } from "./steps.ts";

const EXPLOSION_MS = 1800;

const between = (least: number, most: number) => least + Math.random() * (most - least);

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
