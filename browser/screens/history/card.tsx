// The way from a league's page to its history. Members see it only once there is something in it.

import { api, timezone } from "../../lib/api.ts";
import { t } from "../../lib/text.ts";
import { LinkButton, Section } from "../../ui/parts.tsx";
import { useLiveResource } from "../../ui/resource.tsx";
import type { LeagueProps } from "../leagues/types.ts";
import { Paste } from "./paste.tsx";
import { dateRange } from "./wording.ts";

export function HistoryCard({ league, path }: LeagueProps) {
  const { value: history, refresh } = useLiveResource(
    () => api("GET /leagues/{league_id}/history", { path, query: { timezone } }),
    [league.today],
  );
  if (!history) return null;
  const { first_date, last_date, pasting } = history;
  const route = `history/${league.id}`;
  if (!first_date && !pasting)
    return league.owner ? (
      <p class="hint history-offer">
        {t("history.offer")} <a href={`#/${route}/import`}>{t("history.offer_link")}</a>
      </p>
    ) : null;
  const open = <LinkButton to={route} label={t("history.page.tables")} look="small" />;
  return (
    <Section title={t("history.title")} aside={first_date && open}>
      {first_date && last_date && <p class="hint">Wordle · {dateRange(first_date, last_date)}</p>}
      <Paste {...{ history, path }} refresh={() => refresh({ quietly: true })} />
    </Section>
  );
}
