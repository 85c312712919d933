// Chooses the tool that shows on a small screen, and sells Reveal and Hint.

import type { MoveKind, View } from "../../lib/types.ts";
import { h, icon } from "../../lib/dom.ts";
import { t } from "../../lib/text.ts";
import { askToConfirm } from "../../shell/dialogs.ts";

const ICONS: Record<string, string> = {
  keys: "M3 6h18v12H3zM7 10h.1m3.2 0h.1m3.2 0h.1m3.2 0h.1M8 14.5h8",
  letters: "M4 4h6.5v6.5H4zm9.5 0H20v6.5h-6.5zM4 13.5h6.5V20H4zm10 3.5l2 2 4-5",
  notes: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  reveal: "M2.5 12c5-8.5 14-8.5 19 0-5 8.5-14 8.5-19 0M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zm1 3.5h4",
};

export class Toolbar {
  readonly element: HTMLElement;
  #aids: { kind: MoveKind; button: HTMLButtonElement }[];
  #tools = ["keys", "letters", "notes"].map((tool) =>
    h(
      "button",
      {
        class: "tool",
        "aria-pressed": tool === "keys",
        onclick: () => this.#choose(tool),
        "data-tool": tool,
      },
      icon(ICONS[tool]),
      t(`workbench.${tool}`),
    ),
  );

  constructor(
    public view: View,
    readonly play: (kind: MoveKind) => Promise<void>,
  ) {
    const prices = Object.entries(view.prices) as [MoveKind, number][];
    this.#aids = prices.map(([kind, price]) => {
      const tag = h("small", {}, `−${price}`);
      const props = { onclick: () => this.#offer(kind, price) };
      return {
        kind,
        button: h("button", props, icon(ICONS[kind]), h("span", {}, t(`workbench.${kind}`)), tag),
      };
    });
    const props = {
      class: "toolbar",
      role: "group",
      "aria-label": t("workbench.tools"),
      "data-showing": "keys",
    };
    this.element = h(
      "div",
      props,
      this.#tools,
      this.#aids.map(({ button }) => button),
    );
  }

  draw(view: View) {
    this.view = view;
    for (const { kind, button } of this.#aids) button.disabled = !view.allowed_moves.includes(kind);
  }

  #choose(tool: string) {
    this.element.dataset.showing = tool;
    for (const button of this.#tools)
      button.setAttribute("aria-pressed", `${button.dataset.tool === tool}`);
  }

  async #offer(kind: MoveKind, price: number) {
    const question = {
      title: t(`workbench.${kind}`),
      about: t(`workbench.${kind}.about`),
      loss: t("workbench.cost", { price, score: this.view.score }),
      action: t("workbench.pay", { count: price }),
    };
    if (await askToConfirm({ ...question, look: "primary" })) await this.play(kind);
  }
}
