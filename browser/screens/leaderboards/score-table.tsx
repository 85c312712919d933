// A table of ranks and scores, and its parts.

import type { Answer } from "../../lib/routes.ts";
import { formatNumber, t } from "../../lib/text.ts";

type Board = Answer<"GET /leaderboard"> | Answer<"GET /leagues/{league_id}/standings">;
type Entry = Board["entries"][number];

/** A name, which may be written right to left without rearranging what is around it. */
export function PlayerName({ name }: { name: string | null }) {
  return (
    <bdi class={name ? undefined : "muted"} translate={!name}>
      {name ?? t("scores.guest")}
    </bdi>
  );
}

/** The sun for first place and the moon for second, once they have been earned. */
export function RankBadge({ rank, score }: { rank: number | null; score: number }) {
  return (
    <span class="rank" data-medal={score > 0 && rank && rank <= 3 ? rank : undefined}>
      {rank ? formatNumber(rank) : "–"}
    </span>
  );
}

interface Props {
  label: string;
  board: Board;
  /** The viewer's entry, when it lies further down than the table goes. */
  below?: Entry | null;
  /** The row that takes focus, as the first of those just added. */
  focusRow?: number;
}

const FOCUSED = { tabIndex: -1, ref: (cell: HTMLElement | null) => cell?.focus() };

export function ScoreTable({ label, board, below, focusRow }: Props) {
  const { entries, period, settled } = board;
  const oneDay = period === "day";
  const row = (entry: Entry, index: number) => (
    <tr aria-current={entry.you || undefined}>
      <td>
        <RankBadge rank={entry.played ? entry.rank : null} score={entry.score} />
      </td>
      <th scope="row" {...(index === focusRow && FOCUSED)}>
        <PlayerName name={entry.name} />
        {oneDay && !settled && "unfinished" in entry && entry.unfinished > 0 && (
          <span class="badge">{t("core.status.playing")}</span>
        )}
      </th>
      {!oneDay && <td class="number record">{entry.played > 0 && t("scores.won_of", entry)}</td>}
      <td class="number total">{entry.played ? formatNumber(entry.score) : "–"}</td>
    </tr>
  );
  return (
    <table class="scores" aria-label={label}>
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">{t("scores.rank")}</span>
          </th>
          <th scope="col">{t("scores.player")}</th>
          {(oneDay ? ["score"] : ["won", "score"]).map((name) => (
            <th scope="col" class={name === "won" ? "number record" : "number"}>
              {t(`scores.${name}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{entries.map(row)}</tbody>
      {below && <tfoot>{row(below, -1)}</tfoot>}
    </table>
  );
}
