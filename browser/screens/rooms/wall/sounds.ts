import { playSound } from "../../../sound/sound.ts";
import { useChange } from "../live/hooks.ts";
import type { Room } from "../types.ts";

const SCENES: Partial<Record<string, string>> = {
  countdown: "count",
  playing: "go",
  between: "won",
  words: "won",
  podium: "fanfare",
};
/** In a large room, arrivals and solved words come faster than bells can be told apart. */
const SHORTEST_GAP_MS = 150;

let lastBell = 0;

function ring(effect: string, count: number) {
  if (performance.now() - lastBell < SHORTEST_GAP_MS) return;
  lastBell = performance.now();
  playSound(effect, count);
}

export function useSounds({ player_count, total_solved }: Room, scene: string): void {
  useChange(scene, () => SCENES[scene] && playSound(SCENES[scene]));
  useChange(player_count, (before) => player_count > before && ring("near", player_count));
  useChange(total_solved, (before) => total_solved > before && ring("exact", total_solved));
}
