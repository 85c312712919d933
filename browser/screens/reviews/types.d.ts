// What `GET /games/{id}/review` answers. The fields are explained in solver/reports.py.

import type { Mark, Row } from "../../lib/types.ts";

export interface Appraisal {
  word: string;
  reason: string;
  groups: number;
  largest: number;
  expected_left: number;
  expected_guesses: number;
  win_chance: number | null;
  risky: boolean;
  proven: boolean;
}

export interface Group {
  exact: number;
  near: number;
  marks: Mark[] | null;
  size: number;
  words: string[];
  has_answer: boolean;
}

export interface Choice extends Appraisal {
  split: Group[];
}

export interface Step {
  row: Row;
  aids: string[];
  words_before: number;
  skill: number;
  luck: number | null;
  proven: boolean;
  played: Choice;
  best: Choice | null;
  everyday: Appraisal | null;
}

export interface Review {
  variant: string;
  language: string;
  answer: string;
  status: "won" | "lost";
  skill: number | null;
  luck: number | null;
  steps: Step[];
  solver: { rows: Row[]; status: "won" | "lost"; score: number } | null;
}
