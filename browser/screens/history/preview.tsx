// What a file holds: its authors with their matches, and what is left out.

import { formatNumber, t } from "../../lib/text.ts";
import { PlayerName } from "../leaderboards/score-table.tsx";
import type { League } from "../leagues/types.ts";
import type { Preview } from "./types.ts";
import { countResults, dateRange } from "./wording.ts";

interface Props {
  preview: Preview;
  league: League;
  fileName?: string;
}

export function PreviewDetails({ preview, league, fileName }: Props) {
  const { source, first_date, last_date, authors, left_out } = preview;
  const total = authors.reduce((sum, it) => sum + it.results, 0);
  const known = total - preview.new;
  const memberOf = (id: string | null) => {
    const member = league.members.find((it) => it.id === id);
    if (member) return <PlayerName name={member.name} />;
    return <span class="muted">{t(id ? "history.former" : "history.nobody")}</span>;
  };
  return (
    <>
      <p class="lines" role="status">
        <span>{countResults(total)}</span>
        {first_date && last_date && <span>{dateRange(first_date, last_date)}</span>}
        <span class="hint">
          {[t(`history.source.${source}`), fileName].filter(Boolean).join(" · ")}
        </span>
      </p>
      {known > 0 && (
        <p>{preview.new ? t("history.known", { count: known }) : t("history.all_known")}</p>
      )}
      {authors.length > 0 && (
        <table class="history-authors" aria-label={t("history.names")}>
          <thead>
            <tr>
              <th scope="col">{t("history.column.name")}</th>
              <th scope="col">{t("history.column.member")}</th>
              <th scope="col" class="number">
                {t("history.column.new")}
              </th>
            </tr>
          </thead>
          <tbody>
            {authors.map((author) => (
              <tr>
                <th scope="row">
                  <PlayerName name={author.name} />
                </th>
                <td>{memberOf(author.member)}</td>
                <td class="number">{formatNumber(author.new)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {preview.new > 0 && <p class="hint">{t("history.match_later")}</p>}
      {left_out.length > 0 && (
        <div class="stack history-left-out">
          <h3>{t("history.left_out")}</h3>
          {left_out.map((it) => (
            <LeftOut {...it} />
          ))}
        </div>
      )}
    </>
  );
}

function LeftOut({ reason, count, examples }: Preview["left_out"][number]) {
  return (
    <details class="fold">
      <summary>{`${t(`history.reason.${reason}`)} (${formatNumber(count)})`}</summary>
      <ul class="bullets">
        {examples.map(({ name, text, line }) => (
          <li>
            {name && [<PlayerName name={name} />, ": "]}
            <bdi translate={false}>{text}</bdi>
            {line && <span class="muted"> · {t("history.line", { line: `${line}` })}</span>}
          </li>
        ))}
        {count > examples.length && <li>…</li>}
      </ul>
    </details>
  );
}
