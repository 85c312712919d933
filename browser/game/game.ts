// Joins a game's parts: keys go to the editor, guesses to the session, and views to the stage.

import type { CreateDrawing } from "../drawings/drawing.ts";
import type { Language, MoveKind, View } from "../lib/types.ts";
import { explain } from "../lib/errors.ts";
import { recall, remember } from "../lib/storage.ts";
import { t } from "../lib/text.ts";
import { toast } from "../lib/toast.ts";
import { playSound } from "../sound/sound.ts";
import { BACKSPACE, Editor, ENTER } from "./editor.ts";
import { Keyboard, type PaintKey } from "./keyboard.ts";
import { Session } from "./session.ts";
import { describeRefusal } from "./speech.ts";
import { Stage } from "./stage.ts";
import { StatusLine } from "./status.ts";
import { Typing } from "./typing.ts";

const LONGEST_GUESS = 64;

export class Game {
  readonly status: StatusLine;
  readonly session: Session;
  readonly editor: Editor;
  readonly typing: Typing;
  readonly stage: Stage;
  /** The moves other than guesses that are with the server. */
  #sent = new Set<MoveKind>();

  constructor(
    view: View,
    language: Language,
    { createDrawing, paintKey }: { createDrawing: CreateDrawing; paintKey?: PaintKey },
    readonly signal: AbortSignal,
  ) {
    const { length } = view.boards[0];
    const lengths = view.any_length
      ? { shortest: 1, longest: LONGEST_GUESS }
      : { shortest: length, longest: length };
    const press = (key: string) => this.#press(key);
    const play = (kind: MoveKind) => this.#play(kind);
    this.status = new StatusLine(view, () => play("resign"));
    this.session = new Session(
      view,
      { caughtUp: () => this.#draw(), delayed: (code) => this.status.showDelay(code) },
      signal,
    );
    this.editor = new Editor(lengths, {
      send: (word) => this.#guess(word),
      tooShort: () => this.#isOn && this.stage.refuse(t("core.too_short")),
    });
    this.typing = new Typing(
      language,
      { press, line: () => this.#line, longest: lengths.longest },
      signal,
    );
    const drawing = createDrawing({ view, language, play, signal });
    const parts = {
      drawing,
      keyboard: new Keyboard(language, press, paintKey),
      status: this.status,
      field: this.typing.field,
    };
    this.stage = new Stage(view, parts, signal);
    drawing.elements[0].addEventListener("click", () => this.typing.summon());
  }

  /** Picks up where this device left off, resending a guess that never arrived. */
  start() {
    const { id, turn, boards } = this.session.view;
    const saved = recall(`draft:${id}`, { turn, keys: [] as string[] });
    const sent = saved.keys.indexOf(ENTER);
    const word = saved.keys.slice(0, sent).join("");
    const arrived =
      sent > 0 &&
      saved.turn < turn &&
      boards.some(({ rows }) => rows.some((row) => row.word === word));
    // Keys typed for an earlier turn may be shown again, but not sent unasked.
    const unsent = arrived ? saved.keys.slice(sent + 1) : saved.keys;
    const keys = arrived || saved.turn === turn ? unsent : unsent.filter((key) => key !== ENTER);
    if (this.#isOn) keys.forEach((key) => this.editor.press(key));
    this.#draw();
    this.typing.start();
  }

  /** Whether the player has begun this game and not finished it. */
  get isUnderWay() {
    return this.#isOn && (this.session.view.turn > 0 || this.editor.draft !== "");
  }

  get #isOn() {
    return this.session.view.status === "playing";
  }

  get #line() {
    return this.editor.lines.at(-1) ?? "";
  }

  #press(key: string) {
    if (!this.#isOn) return;
    const before = this.#line;
    this.editor.press(key);
    this.#draw();
    if (key === ENTER || before === this.#line) return;
    playSound(key === BACKSPACE ? "delete" : "key");
    if (key !== BACKSPACE) this.stage.popLetter();
  }

  async #guess(word: string) {
    if (!this.#isOn) return;
    const refusal = await this.session.play("guess", word).then(() => null, describeRefusal);
    if (this.signal.aborted) return;
    this.editor.settle(!refusal);
    this.#draw();
    if (refusal) this.stage.refuse(refusal);
  }

  async #play(kind: MoveKind) {
    if (this.#sent.has(kind)) return;
    this.#sent.add(kind);
    await this.session.play(kind).catch((error: unknown) => toast(explain(error)));
    this.#sent.delete(kind);
    if (this.signal.aborted) return;
    this.#draw();
    this.typing.focus();
  }

  #draw() {
    const { view } = this.session;
    const { keys, lines } = this.editor;
    this.stage.draw(view, lines);
    this.typing.mirror();
    remember(`draft:${view.id}`, this.#isOn && keys.length ? { turn: view.turn, keys } : null);
  }
}
