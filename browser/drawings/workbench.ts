// Moons and Suns: a list of guesses with their two counts, and the tools for working it out.

import type { View } from "../lib/types.ts";
import { t } from "../lib/text.ts";
import type { Drawing, DrawingContext } from "./drawing.ts";
import { GuessList } from "./workbench/guesses.ts";
import { Pad } from "./workbench/pad.ts";
import { createToolbar } from "./workbench/toolbar.ts";

export function createWorkbench(context: DrawingContext): Drawing {
  const { view, language, signal } = context;
  const list = new GuessList(view, signal);
  const toolbar = createToolbar(context);
  let keys: HTMLElement[] = [];
  const tint = () => pad.tint([...keys, ...list.tiles()]);
  const pad = new Pad(view.id, language, tint, signal);
  return {
    elements: [list.element, toolbar.element, pad.element],
    facts,
    draw(now, lines) {
      list.draw(now, lines);
      toolbar.draw(now, lines.length > 1);
      tint();
    },
    decorateKeys(drawn) {
      keys = drawn;
      tint();
    },
  };
}

function facts({ boards, guesses_left, score }: View) {
  return [
    t("core.letters", { count: boards[0].length }),
    t("core.guesses_left", { count: guesses_left }),
    t("workbench.points", { count: score }),
  ];
}
