// What the server sends, and what a screen is. The OpenAPI document has the full shapes.

export type Mark = "exact" | "near" | "absent";
export type Status = "playing" | "won" | "lost";
export type MoveKind = "guess" | "reveal" | "hint" | "resign";

export interface Row {
  word: string;
  exact: number;
  near: number;
  marks: Mark[] | null;
  words_left: number | null;
}

export interface Board {
  length: number;
  solved: boolean;
  letters: Record<string, Mark>;
  rows: Row[];
}

export interface View {
  id: string;
  variant: string;
  language: string;
  mode: "daily" | "archive" | "practice" | "challenge";
  date: string | null;
  difficulty: string;
  status: Status;
  turn: number;
  guesses_left: number;
  max_guesses: number;
  any_length: boolean;
  score: number;
  allowed_moves: MoveKind[];
  prices: Partial<Record<MoveKind, number>>;
  aids: { kind: MoveKind; after: number }[];
  one_left: boolean | null;
  league: string | null;
  challenge: { id: string; clue: string | null } | null;
  boards: Board[];
  ending: { answers: string[]; share: string; definitions: Record<string, string> } | null;
}

export interface GameRequest {
  mode: View["mode"];
  variant?: string;
  language?: string;
  length?: number;
  difficulty?: string;
  boards?: number;
  date?: string;
  league?: string;
  challenge?: string;
}

export interface GameSummary {
  id: string;
  variant: string;
  language: string;
  mode: View["mode"];
  date: string | null;
  league: string | null;
  status: Status;
  turn: number;
  score: number;
}

export interface Layout {
  id: string;
  name: string;
  rows: string[];
  positions: Record<string, string>;
}

export interface Language {
  code: string;
  name: string;
  alphabet: string;
  folds: Record<string, string>;
  layouts: Layout[];
}

export interface Variant {
  name: string;
  modes: View["mode"][];
  difficulties: string[];
  boards: number[];
  any_length: boolean;
  reviewed: boolean;
}

export interface Today {
  date: string;
  seconds_left: number;
  first_date: string;
  puzzles: { variant: string; status: Status | null }[];
}

/** `#/NAME/ARG?QUERY`, taken apart. `signal` aborts when the player leaves the screen. */
export interface Route {
  arg: string;
  query: URLSearchParams;
  signal: AbortSignal;
}

export interface Page {
  title: string;
  content: Node | Node[];
  /** Set by a game, which fills the window and has its title in the bar. */
  game?: { subtitle: string; view: () => View };
  /** Called once the content is in the document. */
  shown?: () => void;
}

/** The default export of a file in screens/. It returns nothing if it has gone elsewhere. */
export type Screen = (route: Route) => Promise<Page | void>;

export interface DrawingContext {
  view: View;
  language: Language;
  /** Makes a move that is not a guess. */
  play: (kind: MoveKind) => Promise<void>;
  signal: AbortSignal;
}

/**
 * How a variant looks. A drawing puts its guesses in `.row` elements and gives anything newly
 * marked a `data-due`; the animation turns that into `data-shade`, which the styles paint.
 */
export interface Drawing {
  elements: HTMLElement[];
  /** Draws the view, then the guesses on their way to the server, then the one being typed. */
  draw: (view: View, lines: string[]) => void;
  /** The facts that stay in sight during play. */
  facts: (view: View) => string[];
  /** Called when the keys have been drawn anew. */
  decorateKeys?: (keys: HTMLElement[]) => void;
}
