// `#/history/LEAGUE`, a league's reported results, and its owner's `#/history/LEAGUE/import`.

import { api, timezone } from "../../lib/api.ts";
import { hasCode } from "../../lib/errors.ts";
import { t } from "../../lib/text.ts";
import type { Route } from "../../shell/router.ts";
import { BackLink } from "../../ui/back-link.tsx";
import { PageTabs } from "../../ui/page-tabs.tsx";
import { LoadedPage, Page } from "../../ui/page.tsx";
import { refreshIfRefused, useLiveResource } from "../../ui/resource.tsx";
import { DeadEnd } from "../leagues/dead-end.tsx";
import { Imports } from "./imports.tsx";
import { Tables } from "./tables.tsx";
import type { HistoryProps } from "./types.ts";

const PAGES = ["tables", "import"];

export default function HistoryScreen({ arg, query }: Route) {
  const [league_id, page] = arg.split("/");
  const path = { league_id };
  const loaded = useLiveResource(
    () =>
      Promise.all([
        api("GET /leagues/{league_id}", { path, query: { timezone } }),
        api("GET /leagues/{league_id}/history", { path, query: { timezone } }),
      ]),
    [],
    ([league]) => league.today,
  );
  const refresh = () => loaded.refresh({ quietly: true });
  const ask: HistoryProps["ask"] = (request) => request.catch(refreshIfRefused(loaded));
  if (loaded.state === "failed" && hasCode(loaded.error, "not_found"))
    return <DeadEnd reason="gone" />;
  return (
    <LoadedPage resource={loaded}>
      {([league, history]) => {
        const props = { league, history, path, ask, refresh };
        const importing = league.owner && page === "import";
        return (
          <Page title={t("history.title")}>
            <BackLink to={`league/${league.id}`} title={league.title} />
            {league.owner && (
              <PageTabs
                label={t("history.title")}
                id="history"
                route={`history/${league.id}`}
                pages={PAGES.map((name) => [name, t(`history.page.${name}`)])}
                current={importing ? "import" : "tables"}
              />
            )}
            {importing ? <Imports {...props} /> : <Tables {...props} query={query} />}
          </Page>
        );
      }}
    </LoadedPage>
  );
}
