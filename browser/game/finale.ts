// What follows a game's last move.

import type { View } from "../lib/types.ts";
import { h } from "../lib/dom.ts";
import { t, upper } from "../lib/text.ts";
import { toast } from "../lib/toast.ts";
import { bounce, explode } from "../motion/celebration.ts";
import { call, later, together } from "../motion/queue.ts";
import { showDialog } from "../shell/dialogs.ts";
import { playSound } from "../sound/sound.ts";

export { startAnother } from "./new-game.ts";

export function finale(view: View, stage: Element) {
  const tiles = (within: Element) => [...within.querySelectorAll(".tile")];
  const winners = () => (view.status === "won" ? [...stage.querySelectorAll(".row.solved")] : []);
  return [
    call(() => toast(...verdict(view))),
    call(() => playSound(view.status)),
    later(() => together(winners().map((row) => bounce(tiles(row))))),
    // A room decides for itself what comes next.
    ...(view.room
      ? [call(() => stage.dispatchEvent(new Event("finished")))]
      : [later(() => explode(tiles(stage))), call(() => showDialog("ending"))]),
  ];
}

/** What is said of a finished game. */
function verdict(view: View) {
  const words = view.ending?.answers.filter((_, place) => !view.boards[place].solved) ?? [];
  if (words.length) {
    const [before, after] = t("ending.told", { count: words.length, words: "\n" }).split("\n");
    return [before, h("span", { translate: "no" }, words.map(upper).join(", ")), after];
  }
  // With several boards, the best possible game already takes one guess for each.
  const spare = view.max_guesses - view.guesses_left - view.boards.length;
  if (view.guesses_left === 0) return [t("ending.praise.last")];
  return [t(`ending.praise.${spare < 2 ? "first" : spare < 4 ? "early" : "later"}`)];
}
