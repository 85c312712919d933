// The guess being typed. Every source of keys ends here, and nothing here knows of the page.
//
// While a guess is with the server, further keys are kept and shown ahead. When the answer comes
// they are replayed, so fast typing has exactly the result that slow typing would have had.

export const ENTER = "Enter";
export const BACKSPACE = "Backspace";

export class Editor {
  draft = "";
  /** Whether the draft is with the server. */
  sent = false;
  ahead: string[] = [];

  constructor(
    readonly lengths: { shortest: number; longest: number },
    readonly listener: { send: (word: string) => void; tooShort: () => void },
  ) {}

  /** A key is a letter, ENTER or BACKSPACE. */
  press(key: string) {
    if (this.sent) this.ahead.push(key);
    else if (key !== ENTER) this.draft = this.#edit(this.draft, key);
    else if (!this.#isComplete(this.draft)) this.listener.tooShort();
    else {
      this.sent = true;
      this.listener.send(this.draft);
    }
  }

  /** A refused guess stays, to be edited. */
  settle(accepted: boolean) {
    this.sent = false;
    if (accepted) this.draft = "";
    for (const key of this.ahead.splice(0)) this.press(key);
  }

  /** The guesses that await an answer, and last the one being typed. */
  get lines() {
    const lines = this.sent ? [this.draft, ""] : [this.draft];
    for (const key of this.ahead) {
      const last = lines.length - 1;
      if (key !== ENTER) lines[last] = this.#edit(lines[last], key);
      else if (this.#isComplete(lines[last])) lines.push("");
    }
    return lines;
  }

  /** What has been typed, as keys that would bring a new editor to this state. */
  get keys() {
    return [...this.draft, ...(this.sent ? [ENTER, ...this.ahead] : [])];
  }

  #isComplete(line: string) {
    return [...line].length >= this.lengths.shortest;
  }

  #edit(line: string, key: string) {
    const letters = [...line];
    return (
      key === BACKSPACE ? letters.slice(0, -1) : [...letters, key].slice(0, this.lengths.longest)
    ).join("");
  }
}
