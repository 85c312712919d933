// The grid of pupils by words. It is one stop for Tab, and the arrow keys move within it.

import { useMemo, useState } from "preact/hooks";
import { t } from "../../../lib/text.ts";
import { Select } from "../../../ui/fields.tsx";
import type { Report } from "../types.ts";
import { describeOutcome, Mark, outcomeOf, OUTCOMES, showGuesses } from "./cells.tsx";
import type { Games, Outcome } from "./cells.tsx";

/** As many as fit across a printed page. */
const MOST_COLUMNS = 50;
const EXAMPLE_GUESSES = 2;
const STEPS: Partial<Record<string, [down: number, across: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function Grid({ report }: { report: Report }) {
  const { pupils, assignment } = report;
  const [from, setFrom] = useState(0);
  const [[row, column], setFocused] = useState([0, 0]);
  const words = useMemo(() => report.words.slice(from, from + MOST_COLUMNS), [report, from]);
  const games = useMemo(() => gamesByCell(report), [report]);
  const stop = {
    row: Math.min(row, pupils.length - 1),
    column: Math.min(column, words.length - 1),
  };
  const size = { "--rows": pupils.length, "--columns": words.length };
  return (
    <section class="card stack grid-card" aria-label={t("assignments.grid")} style={size}>
      <div class="card-head">
        <Legend />
        <WordRange count={report.words.length} value={from} onChange={setFrom} />
      </div>
      <div class="grid-scroll">
        <table onKeyDown={moveFocus}>
          <thead>
            <tr>
              <th scope="col">{t("assignments.pupils")}</th>
              {words.map(({ word, spelling }) => (
                <th key={word} scope="col" lang={assignment.language} translate={false}>
                  <span>{spelling}</span>
                </th>
              ))}
              <th scope="col">
                <span>{t("assignments.total")}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {pupils.map((pupil, place) => (
              <Row
                key={pupil.id}
                {...{ pupil, words, games }}
                tabStop={place === stop.row ? stop.column : undefined}
                onFocus={(column) => setFocused([place, column])}
              />
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

interface RowProps {
  pupil: Report["pupils"][number];
  words: Report["words"];
  games: Map<string, Games>;
  tabStop?: number;
  onFocus(column: number): void;
}

/** It is drawn again only if it has changed, so that an arrow key does not redraw 10,000 cells. */
function Row({ pupil, words, games, tabStop, onFocus }: RowProps) {
  const { id, name, found } = pupil;
  const cell = (word: RowProps["words"][number], column: number) => {
    const played = games.get(`${id} ${word.word}`) ?? [];
    const outcome = outcomeOf(played);
    const guesses = played.at(-1)?.guesses.length ?? 0;
    return (
      <td key={word.word}>
        <button
          aria-label={`${name}, ${word.spelling}: ${describeOutcome(outcome, guesses)}`}
          aria-disabled={!played.length}
          tabIndex={column === tabStop ? 0 : -1}
          onFocus={() => onFocus(column)}
          onClick={() => played.length && showGuesses(name, word, played)}
        >
          <Mark outcome={outcome} guesses={guesses} />
        </button>
      </td>
    );
  };
  const draw = () => (
    <tr>
      <th scope="row" translate={false}>
        <bdi>{name}</bdi>
      </th>
      {words.map(cell)}
      <td>{found}</td>
    </tr>
  );
  return useMemo(draw, [pupil, words, games, tabStop]);
}

function gamesByCell({ results }: Report) {
  const games = new Map<string, Games>();
  for (const game of results) {
    const cell = `${game.pupil} ${game.word}`;
    games.set(cell, [...(games.get(cell) ?? []), game]);
  }
  return games;
}

function moveFocus(event: KeyboardEvent) {
  const step = STEPS[event.key];
  const cell = (event.target as Element).closest("td");
  const row = cell?.closest("tr");
  if (!step || !cell || !row) return;
  event.preventDefault();
  const next = row.closest("table")?.rows.item(row.rowIndex + step[0]);
  next?.cells
    .item(cell.cellIndex + step[1])
    ?.querySelector("button")
    ?.focus();
}

function Legend() {
  return (
    <ul class="outcomes">
      {(Object.keys(OUTCOMES) as Outcome[]).map((outcome) => (
        <li>
          <Mark outcome={outcome} guesses={EXAMPLE_GUESSES} />
          {describeOutcome(outcome, EXAMPLE_GUESSES)}
        </li>
      ))}
    </ul>
  );
}

function WordRange(props: { count: number; value: number; onChange(from: number): void }) {
  const { count, value, onChange } = props;
  if (count <= MOST_COLUMNS) return null;
  const choices = Array.from({ length: Math.ceil(count / MOST_COLUMNS) }, (_, page) => {
    const from = page * MOST_COLUMNS;
    const range = { first: from + 1, last: Math.min(from + MOST_COLUMNS, count) };
    return [from, t("assignments.range", range)] as const;
  });
  return <Select label={t("assignments.the_list")} unseenLabel {...{ choices, value, onChange }} />;
}
