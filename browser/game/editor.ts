// The guess being typed. Every source of keys ends here, and nothing here knows of the page.
// Each tab has its own, and the one typed in last is stored.

import { recall, remember } from "../lib/storage.ts";
import type { View } from "../lib/types.ts";

export const ENTER = "Enter";
export const BACKSPACE = "Backspace";

const LONGEST_GUESS = 64;

const storedKeys = (name: string) => recall(name, { keys: [] as string[] }).keys;

/** Whether a stored draft has guesses in it, as those of release 1.0.0 may. */
export const hasOldKeys = (name: string) => storedKeys(name).includes(ENTER);

export class Editor {
  readonly longest: number;
  #name: string;
  #shortest: number;

  constructor(
    { id, any_length, boards: [{ length }] }: View,
    public draft = storedKeys(`draft:${id}`).join(""),
  ) {
    this.#name = `draft:${id}`;
    this.#shortest = any_length ? 1 : length;
    this.longest = any_length ? LONGEST_GUESS : length;
  }

  get isComplete() {
    return [...this.draft].length >= this.#shortest;
  }

  /** A key is a letter or BACKSPACE. */
  press(key: string) {
    const letters = [...this.draft];
    this.put((key === BACKSPACE ? letters.slice(0, -1) : [...letters, key]).join(""));
  }

  put(word: string) {
    const keys = [...word].slice(0, this.longest);
    this.draft = keys.join("");
    remember(this.#name, word ? { keys } : null);
  }

  take() {
    const word = this.draft;
    this.put("");
    return word;
  }
}
