// What the server says about leaderboards, leagues and results.

import type { Mark, Status } from "../../lib/types.ts";

export interface Entry {
  rank: number;
  name: string | null;
  score: number;
  played: number;
  won: number;
  you: boolean;
  /** These two only in a league. */
  id?: string;
  unfinished?: number;
}

export interface Stretch {
  period: string;
  first_date: string | null;
  last_date: string | null;
  settled: boolean;
}

export interface Standings extends Stretch {
  entries: Entry[];
}

export interface Leaderboard extends Standings {
  players: number;
  you: Entry | null;
  next: string | null;
}

export interface Title {
  first_date: string;
  last_date: string;
  winners: Entry[];
}

export interface GameChoice {
  variant: string;
  language: string;
}

export interface LeagueGame extends GameChoice {
  own_words: boolean;
  status?: Status | null;
  game_id?: string | null;
}

export interface Member {
  id: string;
  name: string | null;
  owner: boolean;
  you: boolean;
}

export interface League {
  id: string;
  title: string;
  owner: boolean;
  invite: string | null;
  first_date: string;
  today: string;
  date: string;
  games: LeagueGame[];
  coming: { since: string; games: LeagueGame[] } | null;
  word_list: { language: string; size: number } | null;
  members: Member[];
}

export interface LeagueSummary {
  id: string;
  title: string;
  owner: boolean;
  members: number;
  to_play: number;
}

export interface ListNote {
  kind: string;
  line: number | null;
  text: string;
  left_out: boolean;
  detail: string;
}

export interface ListPreview {
  language: string;
  words: string[];
  unfamiliar: string[];
  notes: ListNote[];
  more_notes: number;
}

export interface SetWord extends GameChoice {
  date: string;
  word: string;
}

export interface Tally {
  players: number;
  playing: number;
  lost: number;
  wins: Record<string, number>;
  behind: number | null;
}

export interface GridRow {
  word: string | null;
  marks: Mark[];
}

export interface PlayerResult {
  rank: number | null;
  name: string | null;
  you: boolean;
  status: Status;
  guesses: number | null;
  score: number;
  difficulty: string;
  aids: { kind: string; after: number }[];
  grids: GridRow[][];
}

export interface Comparison extends GameChoice {
  date: string | null;
  answers: string[];
  max_guesses: number;
  own_words: boolean;
  challenge: string | null;
  clue: string | null;
  everyone: Tally;
  leagues: { id: string; title: string }[];
  league: string | null;
  players: PlayerResult[];
}

export interface OwnChallenge extends GameChoice {
  id: string;
  word: string;
  clue: string | null;
  created_at: string;
  players: number;
}
