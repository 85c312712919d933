// `#/stats/VARIANT?language=CODE`: the player's own figures.

import { api } from "../../lib/api.ts";
import { getLanguages, getToday, getVariants, startGame, variantName } from "../../lib/games.ts";
import { settings } from "../../lib/settings.ts";
import { t } from "../../lib/text.ts";
import type { Variant } from "../../lib/types.ts";
import type { Route } from "../../shell/router.ts";
import { ActionButton } from "../../ui/action.tsx";
import { Select, Tabs } from "../../ui/fields.tsx";
import { useFreshness } from "../../ui/freshness.ts";
import { useChoices } from "../../ui/hooks.ts";
import { LoadedPage, Page } from "../../ui/page.tsx";
import { LinkButton } from "../../ui/parts.tsx";
import { Loaded, useResource } from "../../ui/resource.tsx";
import { Calendar } from "./calendar.tsx";
import { Chart, Headline, PracticeTable, type Stats } from "./figures.tsx";
import { ImportNote } from "./import.tsx";

type Offer = { variants: Variant[]; languages: { code: string; name: string }[] };

export default function Statistics(route: Route) {
  const offer = useResource(() => Promise.all([getVariants(), getLanguages()]), []);
  return (
    <LoadedPage resource={offer}>
      {([variants, languages]) => <Sheet {...route} {...{ variants, languages }} />}
    </LoadedPage>
  );
}

function Sheet({ arg, query, variants, languages }: Route & Offer) {
  const names = variants.map(({ name }) => name);
  const [chosen, choose] = useChoices({
    variant: names.find((name) => name === (query.get("variant") ?? arg)) ?? names[0],
    language:
      languages.find(({ code }) => code === query.get("language"))?.code ?? settings.language,
  });
  const figures = useResource(async () => {
    const [stats, { days }, today] = await Promise.all([
      api("GET /me/stats", { query: chosen }),
      api("GET /me/stats/calendar", { query: chosen }),
      getToday(),
    ]);
    return { stats, days, today };
  }, [chosen]);
  useFreshness(figures, figures.value?.today.date);
  const refresh = () => figures.refresh({ quietly: true });
  return (
    <Page title={t("stats.title")}>
      <div class="stats-picker">
        <Tabs
          label={t("core.game")}
          unseenLabel
          choices={names.map((name) => [name, variantName(name)])}
          value={chosen.variant}
          onChange={(variant) => choose({ variant })}
        />
        <Select
          label={t("stats.language")}
          choices={languages.map(({ code, name }) => [code, name])}
          value={chosen.language}
          onChange={(language) => choose({ language })}
        />
      </div>
      <Loaded resource={figures}>
        {({ stats, days, today }) => (
          <div class="stack stats">
            <Headline stats={stats} />
            {stats.won ? (
              <Chart stats={stats} today={days.find((day) => day.date === today.date)} />
            ) : (
              <Invitation stats={stats} />
            )}
            {stats.daily && days.length > 0 && <Calendar {...{ stats, days, today }} />}
            {stats.practice.length > (stats.daily ? 0 : 1) && <PracticeTable stats={stats} />}
            <ImportNote {...{ stats, days, today }} refresh={refresh} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function Invitation({ stats: { daily, variant, language } }: { stats: Stats }) {
  const route = daily ? `daily/${variant}?language=${language}` : `practice/${variant}`;
  return (
    <div class="empty stack">
      <p>{t(daily ? "stats.empty" : "stats.empty_practice")}</p>
      <div>
        {/* The practice screen deals only in the language that is being played. */}
        {daily || language === settings.language ? (
          <LinkButton to={route} label={t("core.play")} look="primary" />
        ) : (
          <ActionButton
            look="primary"
            run={() => startGame({ mode: "practice", variant, language })}
          >
            {t("core.play")}
          </ActionButton>
        )}
      </div>
    </div>
  );
}
