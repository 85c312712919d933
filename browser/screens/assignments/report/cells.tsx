// One pupil's games of one word: the mark that sums them up, and the guesses themselves.

import { t } from "../../../lib/text.ts";
import { Dialog, openDialog } from "../../../ui/dialog.tsx";
import { MarkedWord } from "../../../ui/marks.tsx";
import type { Report } from "../types.ts";

export type Games = Report["results"];
export type Outcome = keyof typeof OUTCOMES;

/** `sign` stands in a cell that has no number of guesses to show. */
export const OUTCOMES = {
  found: { shade: "exact", sign: "" },
  found_later: { shade: "near", sign: "" },
  missed: { shade: undefined, sign: "✕" },
  playing: { shade: undefined, sign: "…" },
  untried: { shade: undefined, sign: "·" },
};

export function outcomeOf(games: Games): Outcome {
  const missed = games.some(({ status }) => status === "lost");
  if (games.at(-1)?.status === "won") return missed ? "found_later" : "found";
  if (missed) return "missed";
  return games.length ? "playing" : "untried";
}

export function Mark({ outcome, guesses }: { outcome: Outcome; guesses: number }) {
  const { shade, sign } = OUTCOMES[outcome];
  return (
    <span class={`outcome ${outcome}`} data-shade={shade} aria-hidden="true">
      {sign || guesses}
    </span>
  );
}

export const describeOutcome = (outcome: Outcome, guesses: number) =>
  t(`assignments.outcome.${outcome}`, { count: guesses });

export function showGuesses(pupil: string, word: Report["words"][number], games: Games) {
  void openDialog(() => (
    <Dialog title={pupil} kind="pupil-guesses">
      <p translate={false}>
        <b>{word.spelling}</b>
        {word.clue && <span class="muted"> · {word.clue}</span>}
      </p>
      {games.map((game) => (
        <section class="stack" style={{ "--letters": word.word.length }}>
          <h3>{describeOutcome(outcomeOf([game]), game.guesses.length)}</h3>
          {game.guesses.map((guess, place) => (
            <MarkedWord word={guess} marks={game.marks[place]} />
          ))}
          {!game.guesses.length && <p class="muted">{t("assignments.no_guesses")}</p>}
        </section>
      ))}
    </Dialog>
  ));
}
