// Moons and Suns: a list of guesses with their two counts, and the tools for working it out.

/** @import {Drawing, DrawingContext, View} from "../lib/types.js" */
import { loadSharedStyles, loadStyle } from "../legacy/adapter.js";
import { t } from "../lib/text.ts";
import { loadText } from "../legacy/adapter.js";
import { GuessList } from "./workbench/guesses.js";
import { Pad } from "./workbench/pad.js";
import { Toolbar } from "./workbench/toolbar.js";

export function prepare() {
  const styles = ["layout", "guesses"].map((name) => loadStyle(`drawings/workbench/${name}.css`));
  return Promise.all([loadText("workbench"), loadSharedStyles(), ...styles]);
}

/**
 * @param {DrawingContext} context
 * @returns {Drawing}
 */
export function createDrawing({ view, language, play, signal }) {
  const list = new GuessList(view, signal);
  const toolbar = new Toolbar(view, play);
  /** @type {HTMLElement[]} */
  let keys = [];
  const tint = () => pad.tint([...keys, ...list.tiles()]);
  const pad = new Pad(view.id, language, tint, signal);
  return {
    elements: [list.element, toolbar.element, pad.element],
    facts,
    draw(now, lines) {
      list.draw(now, lines);
      toolbar.draw(now);
      tint();
    },
    decorateKeys(drawn) {
      keys = drawn;
      tint();
    },
  };
}

/** @param {View} view */
function facts({ boards, guesses_left, score }) {
  return [
    t("core.letters", { count: boards[0].length }),
    t("core.guesses_left", { count: guesses_left }),
    t("workbench.points", { count: score }),
  ];
}
