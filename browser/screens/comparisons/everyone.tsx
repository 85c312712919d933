// Everyone's results on one puzzle, as figures and bars.

import { formatPercent } from "../../lib/percent.ts";
import { formatNumber, t } from "../../lib/text.ts";
import type { View } from "../../lib/types.ts";
import { Figures } from "../../ui/parts.tsx";
import type { Comparison } from "./players.tsx";

const MOST_BARS = 10;

/** `own` is the player's own game, if the puzzle was reached by it. */
export interface Found {
  compared: Comparison;
  own: View | null;
}

export function Everyone({ compared, own }: Found) {
  const { players, playing, lost, wins, behind } = compared.everyone;
  const late = compared.late && t("results.late");
  if (!players) return <p class="nothing">{late || t("results.nobody")}</p>;
  const finished = players - playing;
  const winners = finished - lost;
  const guesses = Object.entries(wins).reduce((sum, [each, count]) => sum + +each * count, 0);
  const figures = {
    players: formatNumber(players),
    solved: finished ? formatPercent(winners / finished) : "–",
    average: winners ? formatNumber(guesses / winners, { maximumFractionDigits: 1 }) : "–",
  };
  const notes = [
    late,
    behind && t("results.behind", { count: behind }),
    playing && t("results.playing", { count: playing }),
  ].filter(Boolean);
  return (
    <>
      <Figures part="results" values={figures} />
      {finished > 0 && <Bars compared={compared} own={behind === null ? null : own} />}
      {notes.length > 0 && <p class="hint">{notes.join(" ")}</p>}
    </>
  );
}

function Bars({ compared, own }: Found) {
  const { lost } = compared.everyone;
  const ownGuesses = own?.status === "won" ? own.max_guesses - own.guesses_left : 0;
  const bands = bandsOf(compared);
  const longest = Math.max(lost, ...bands.map(({ count }) => count));
  const bar = (count: number, yours: boolean) => (
    <td class={yours ? "yours" : undefined}>
      <span class="tally-bar" style={{ "--share": count / longest }} />
      {formatNumber(count)}
      {yours && <span class="badge">{t("scores.you")}</span>}
    </td>
  );
  return (
    <table class="tally">
      <caption>{t("results.chart")}</caption>
      <tbody>
        {bands.map(({ low, high, count }) => (
          <tr>
            <th scope="row">{low === high ? low : `${low}–${high}`}</th>
            {bar(count, low <= ownGuesses && ownGuesses <= high)}
          </tr>
        ))}
        <tr>
          <th scope="row">
            <span aria-hidden="true">✕</span>
            <span class="unseen">{t("core.status.lost")}</span>
          </th>
          {bar(lost, own?.status === "lost")}
        </tr>
      </tbody>
    </table>
  );
}

/** `count` players won in from `low` to `high` guesses. */
function bandsOf({ max_guesses, answers, everyone: { wins } }: Comparison) {
  const most =
    max_guesses <= MOST_BARS ? max_guesses : Math.max(1, ...Object.keys(wins).map(Number));
  const width = Math.ceil((most - answers.length + 1) / MOST_BARS);
  const bands = [];
  for (let low = answers.length; low <= most; low += width) {
    let count = 0;
    for (let guesses = low; guesses < low + width; guesses += 1) count += wins[guesses] ?? 0;
    bands.push({ low, high: low + width - 1, count });
  }
  return bands;
}
