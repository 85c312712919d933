// A card for each player, with their grid.

import type { Answer } from "../../lib/routes.ts";
import { t } from "../../lib/text.ts";
import { MarkedWord } from "../../ui/marks.tsx";
import { PlayerName, RankBadge } from "../leaderboards/score-table.tsx";

export type Comparison = Answer<"GET /games/{game_id}/results">;
type Player = Comparison["players"][number];

const ROWS_IN_SIGHT = 10;
const HIDDEN_LETTER = "•";

export function PlayerCards({ players, answers, variant }: Comparison) {
  const rows = players.flatMap(({ grids }) => grids.flat());
  const longest = Math.max(answers[0].length, ...rows.map(({ marks }) => marks.length));
  const layout = answers.length > 1 ? "several" : longest > 8 ? "wide" : "";
  return (
    <ol class="player-cards" data-layout={layout} style={{ "--letters": Math.min(longest, 12) }}>
      {players.map((player) => (
        <Card {...player} variant={variant} />
      ))}
    </ol>
  );
}

function Card(props: Player & { variant: string }) {
  const { name, you, status, score, difficulty, aids, rank, grids, variant } = props;
  const outcome =
    status === "won" ? t("scores.points", { count: score }) : t(`core.status.${status}`);
  const badges = [
    difficulty !== "normal" && t(`core.difficulty.${difficulty}`),
    ...aids.map(({ kind }) => t(`results.aid.${kind}`)),
    !rank && status !== "playing" && t("results.unranked"),
  ].filter(Boolean);
  return (
    <li class="card" data-status={status} aria-current={you || undefined}>
      <div class="who">
        <RankBadge rank={rank} score={score} />
        <span class="lines">
          <PlayerName name={name} />
          <span class="hint">{outcome}</span>
        </span>
      </div>
      <div class="grids">
        {grids.map((rows) => (
          <Grid rows={rows} variant={variant} />
        ))}
        {badges.length > 0 && (
          <p class="actions">
            {badges.map((text) => (
              <span class="badge">{text}</span>
            ))}
          </p>
        )}
      </div>
    </li>
  );
}

/** A long game shows how it ended, and the rest on request. */
function Grid({ rows, variant }: { rows: Player["grids"][number]; variant: string }) {
  const drawn = rows.map(({ word, marks }) => (
    <MarkedWord word={word ?? HIDDEN_LETTER.repeat(marks.length)} marks={marks} variant={variant} />
  ));
  const count = rows.length > ROWS_IN_SIGHT ? rows.length - ROWS_IN_SIGHT / 2 : 0;
  return (
    <div class="guess-rows">
      {count > 0 && (
        <details class="fold">
          <summary>{t("results.earlier", { count })}</summary>
          <div class="guess-rows">{drawn.slice(0, count)}</div>
        </details>
      )}
      {drawn.slice(count)}
    </div>
  );
}
