// Chooses the tool that shows on a small screen, and sells Reveal and Hint.

import type { MoveKind, View } from "../../lib/types.ts";
import { group, h, icon, setAttribute } from "../../lib/dom.ts";
import { t } from "../../lib/text.ts";
import { askToConfirm } from "../../shell/dialogs.ts";
import type { DrawingContext } from "../drawing.ts";

const TOOLS = ["keys", "letters", "notes"];
/** What a win is worth, however much was spent. */
const LEAST_SCORE = 1;
const ICONS: Record<string, string> = {
  keys: "M3 6h18v12H3zM7 10h.1m3.2 0h.1m3.2 0h.1m3.2 0h.1M8 14.5h8",
  letters: "M4 4h6.5v6.5H4zm9.5 0H20v6.5h-6.5zM4 13.5h6.5V20H4zm10 3.5l2 2 4-5",
  notes: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  reveal: "M2.5 12c5-8.5 14-8.5 19 0-5 8.5-14 8.5-19 0M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zm1 3.5h4",
};

export function createToolbar({ view, play }: DrawingContext) {
  let { score } = view;
  /** Waiting moves may yet lower the score, and with it the cost. */
  let movesWait = false;
  const costOf = (price: number) => Math.min(price, score - LEAST_SCORE);
  const describeCost = (count: number) => {
    if (!count) return t("workbench.free");
    if (movesWait) return t("workbench.cost_at_most", { count });
    return t("workbench.cost", { price: count, score });
  };
  const choose = (chosen: string) => {
    element.dataset.showing = chosen;
    tools.forEach((button, place) => setAttribute(button, "aria-pressed", TOOLS[place] === chosen));
  };
  const offer = async (kind: MoveKind, price: number) => {
    const count = costOf(price);
    const accepted = await askToConfirm({
      title: t(`workbench.${kind}`),
      about: t(`workbench.${kind}.about`),
      loss: describeCost(count),
      action: count ? t("workbench.pay", { count }) : t(`workbench.${kind}`),
      look: "primary",
    });
    if (accepted) play(kind);
  };
  const tools = TOOLS.map((tool) =>
    h("button.tool", { onclick: () => choose(tool) }, icon(ICONS[tool]), t(`workbench.${tool}`)),
  );
  const prices = Object.entries(view.prices) as [MoveKind, number][];
  const tags = prices.map(() => h("small"));
  const aids = prices.map(([kind, price], place) => {
    const label = [icon(ICONS[kind]), h("span", t(`workbench.${kind}`)), tags[place]];
    return h("button", { onclick: () => offer(kind, price) }, label);
  });
  const element = h("div.toolbar", group(t("workbench.tools")), tools, aids);
  choose(TOOLS[0]);
  return {
    element,
    draw(now: View, guessesWait: boolean) {
      // An aid that waits has been taken off offer, but is not yet among the game's aids.
      const known = [...now.allowed_moves, ...now.aids.map(({ kind }) => kind)];
      movesWait = guessesWait || view.allowed_moves.some((kind) => !known.includes(kind));
      score = now.score;
      prices.forEach(([kind, price], place) => {
        aids[place].disabled = !now.allowed_moves.includes(kind);
        const cost = aids[place].disabled ? 0 : costOf(price);
        tags[place].textContent = cost ? `−${cost}` : "";
      });
    },
  };
}
