// The player's own workings: letter tiles, notes and a scratch word. They stay on this device.

import { layoutOf } from "../../game/keyboard.ts";
import type { Language } from "../../lib/types.ts";
import { h, setAttribute } from "../../lib/dom.ts";
import { changeSettings, onSetting, settings } from "../../lib/settings.ts";
import { recall, remember, watch } from "../../lib/storage.ts";
import { t, upper } from "../../lib/text.ts";
import { shuffle } from "./shuffle.ts";

const CYCLE = [undefined, "ruled-out", "in-word", "other"];
const BLANK = {
  notes: "",
  scratch: "",
  tints: {} as Record<string, string | undefined>,
};

export class Pad {
  readonly element: HTMLElement;
  #name: string;
  #letters: HTMLElement[];
  #state = BLANK;
  #notes: HTMLTextAreaElement = h("textarea", {
    id: "notes",
    rows: 2,
    placeholder: t("workbench.notes_hint"),
    spellcheck: "false",
    oninput: () => this.#save({ notes: this.#notes.value }),
  });
  #scratch: HTMLInputElement = h("input", {
    "aria-label": t("workbench.scratch"),
    "aria-describedby": "scratch-hint",
    placeholder: t("workbench.scratch"),
    autocapitalize: "none",
    autocomplete: "off",
    spellcheck: "false",
    oninput: () => this.#save({ scratch: this.#scratch.value }),
  });

  /** `onTint` is called when the letters elsewhere need tinting again. */
  constructor(
    gameId: string,
    language: Language,
    readonly onTint: () => void,
    signal: AbortSignal,
  ) {
    this.#name = `pad:${gameId}`;
    // Where accents count, the alphabet has many more letters than the keys do.
    const keys = layoutOf(language).rows.join("");
    const letters = [...language.alphabet].filter((letter) => keys.includes(letter));
    this.#letters = letters.map((letter) =>
      h("button", { "data-letter": letter, onclick: () => this.#cycle(letter) }, upper(letter)),
    );
    this.element = h("div.pad", this.#lettersPanel(), this.#notesPanel());
    this.#load();
    const reload = () => {
      this.#load();
      onTint();
    };
    watch(this.#name, reload, signal);
    onSetting(["fade"], onTint, signal);
  }

  /** `others` are the keys and tiles that take the colours too. */
  tint(others: HTMLElement[]) {
    const { tints } = this.#state;
    for (const element of [...this.#letters, ...others]) {
      const { letter, key, tile } = element.dataset;
      const tint = tints[letter ?? key ?? tile ?? ""];
      setAttribute(element, "data-tint", tint);
      element.classList.toggle("faded", settings.fade && tint === "ruled-out");
      const said = letter && tint && `${upper(letter)}, ${t(`workbench.tint.${tint}`)}`;
      if (letter) setAttribute(element, "aria-label", said);
    }
  }

  #lettersPanel() {
    const fade = h("input", {
      type: "checkbox",
      role: "switch",
      id: "fade",
      checked: settings.fade,
    });
    fade.addEventListener("change", () => changeSettings({ fade: fade.checked }));
    const style = { "--per-row": Math.ceil(this.#letters.length / 3) };
    return h(
      "section.letters-panel",
      { "aria-label": t("workbench.letters") },
      h("p.hint", t("workbench.letters_hint")),
      h("div.alphabet", { style, translate: "no" }, this.#letters),
      h("div.toggle", h("label", { for: "fade" }, t("workbench.fade")), fade),
    );
  }

  #notesPanel() {
    const onsubmit = (event: Event) => {
      event.preventDefault();
      this.#scratch.value = shuffle(this.#scratch.value);
      this.#save({ scratch: this.#scratch.value });
    };
    return h(
      "div.notes-panel",
      h("div.field", h("label", { for: "notes" }, t("workbench.notes")), this.#notes),
      h("form", { onsubmit }, this.#scratch, h("button.button", t("workbench.shuffle"))),
      h("p.hint", { id: "scratch-hint" }, t("workbench.scratch_hint")),
    );
  }

  #cycle(letter: string) {
    const { tints } = this.#state;
    const next = CYCLE[(CYCLE.indexOf(tints[letter]) + 1) % CYCLE.length];
    this.#save({ tints: { ...tints, [letter]: next } });
    this.onTint();
  }

  #load() {
    this.#state = recall(this.#name, BLANK);
    this.#notes.value = this.#state.notes;
    this.#scratch.value = this.#state.scratch;
  }

  #save(change: Partial<typeof BLANK>) {
    this.#state = { ...this.#state, ...change };
    remember(this.#name, this.#state);
  }
}
