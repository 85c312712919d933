export interface Figures {
  played: number;
  won: number;
  best_guesses: number | null;
  average_guesses: number | null;
  best_score: number | null;
  average_score: number | null;
}

export interface Bar {
  low: number;
  high: number;
  count: number;
}

export interface Stats extends Figures {
  variant: string;
  language: string;
  daily: boolean;
  streak: number;
  best_streak: number;
  chart: { of: "guesses" | "score"; bars: Bar[] };
  practice: (Figures & { boards: number; length: number })[];
  imported: { played: number; until: string } | null;
}

export interface Day {
  date: string;
  status: "playing" | "won" | "lost";
  guesses: number;
  score: number;
}
