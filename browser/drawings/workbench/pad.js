// The player's own workings: letter tiles, notes and a scratch word. They stay on this device.

/** @import {Language} from "../../lib/types.js" */
import { field, toggle } from "../../legacy/controls.js";
import { h, setAttribute } from "../../lib/dom.ts";
import { changeSettings, onSetting, settings } from "../../lib/settings.ts";
import { recall, remember, watch } from "../../lib/storage.ts";
import { t, upper } from "../../lib/text.ts";
import { shuffle } from "./shuffle.js";

const CYCLE = [undefined, "ruled-out", "in-word", "other"];
const BLANK = {
  notes: "",
  scratch: "",
  tints: /** @type {Record<string, string | undefined>} */ ({}),
};

export class Pad {
  #state = BLANK;
  /** @type {HTMLTextAreaElement} */
  #notes = h("textarea", {
    rows: 2,
    placeholder: t("workbench.notes_hint"),
    spellcheck: "false",
    oninput: () => this.#save({ notes: this.#notes.value }),
  });
  /** @type {HTMLInputElement} */
  #scratch = h("input", {
    "aria-label": t("workbench.scratch"),
    "aria-describedby": "scratch-hint",
    placeholder: t("workbench.scratch"),
    autocapitalize: "none",
    autocomplete: "off",
    spellcheck: "false",
    oninput: () => this.#save({ scratch: this.#scratch.value }),
  });

  /**
   * @param {string} gameId
   * @param {Language} language
   * @param {() => void} onTint Called when the letters elsewhere need tinting again.
   * @param {AbortSignal} signal
   */
  constructor(gameId, language, onTint, signal) {
    this.name = `pad:${gameId}`;
    this.onTint = onTint;
    this.letters = [...language.alphabet].map((letter) =>
      h("button", { "data-letter": letter, onclick: () => this.#cycle(letter) }, upper(letter)),
    );
    this.element = h("div", { class: "pad" }, this.#lettersPanel(), this.#notesPanel());
    this.#load();
    const reload = () => {
      this.#load();
      onTint();
    };
    watch(this.name, reload, signal);
    onSetting(["fade"], onTint, signal);
  }

  /** @param {HTMLElement[]} others Keys and tiles that take the colours too. */
  tint(others) {
    const { tints } = this.#state;
    for (const element of [...this.letters, ...others]) {
      const { letter, key, tile } = element.dataset;
      const tint = tints[letter ?? key ?? tile ?? ""];
      setAttribute(element, "data-tint", tint);
      element.classList.toggle("faded", settings.fade && tint === "ruled-out");
      if (letter)
        setAttribute(
          element,
          "aria-label",
          tint && `${upper(letter)}, ${t(`workbench.tint.${tint}`)}`,
        );
    }
  }

  #lettersPanel() {
    const style = { "--per-row": Math.ceil(this.letters.length / 3) };
    return h(
      "section",
      { class: "letters-panel", "aria-label": t("workbench.letters") },
      h("p", { class: "hint" }, t("workbench.letters_hint")),
      h("div", { class: "alphabet", style }, this.letters),
      toggle(t("workbench.fade"), settings.fade, (fade) => changeSettings({ fade })),
    );
  }

  #notesPanel() {
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#scratch.value = shuffle(this.#scratch.value);
      this.#save({ scratch: this.#scratch.value });
    };
    return h(
      "div",
      { class: "notes-panel" },
      field(t("workbench.notes"), this.#notes),
      h(
        "form",
        { onsubmit },
        this.#scratch,
        h("button", { class: "button" }, t("workbench.shuffle")),
      ),
      h("p", { class: "hint", id: "scratch-hint" }, t("workbench.scratch_hint")),
    );
  }

  /** @param {string} letter */
  #cycle(letter) {
    const { tints } = this.#state;
    this.#save({
      tints: { ...tints, [letter]: CYCLE[(CYCLE.indexOf(tints[letter]) + 1) % CYCLE.length] },
    });
    this.onTint();
  }

  #load() {
    this.#state = recall(this.name, BLANK);
    this.#notes.value = this.#state.notes;
    this.#scratch.value = this.#state.scratch;
  }

  /** @param {Partial<typeof BLANK>} change */
  #save(change) {
    this.#state = { ...this.#state, ...change };
    remember(this.name, this.#state);
  }
}
