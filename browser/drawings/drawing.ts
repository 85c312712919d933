import type { Language, MoveKind, View } from "../lib/types.ts";

/**
 * How a variant looks. A drawing puts its guesses in `.row` elements and gives anything newly
 * marked a `data-due`; the animation turns that into `data-shade`, which the styles paint.
 */
export interface Drawing {
  elements: HTMLElement[];
  /** Draws the view, then the guesses on their way to the server, then the one being typed. */
  draw(view: View, lines: string[]): void;
  /** The facts that stay in sight during play. */
  facts(view: View): string[];
  /** Called once, with the letters' keys. */
  decorateKeys?(keys: HTMLElement[]): void;
}

export interface DrawingContext {
  view: View;
  language: Language;
  /** Makes a move that is not a guess. */
  play(kind: MoveKind): void;
  signal: AbortSignal;
}

export type CreateDrawing = (context: DrawingContext) => Drawing;
