// `#/stats/VARIANT?language=CODE`: the player's own figures.

import { api } from "../../lib/api.ts";
import { addDays } from "../../lib/dates.ts";
import { getToday, startGame } from "../../lib/games.ts";
import { settings } from "../../lib/settings.ts";
import { t } from "../../lib/text.ts";
import type { Today } from "../../lib/types.ts";
import { ActionButton } from "../../ui/action.tsx";
import { getOffer, LanguagePicker, useGameChoices, VariantPicker } from "../../ui/offer.tsx";
import { Page, type ScreenProps } from "../../ui/page.tsx";
import { LinkButton } from "../../ui/parts.tsx";
import { Loaded, useLiveResource } from "../../ui/resource.tsx";
import { isPupil } from "../classes/machine.ts";
import { describeClosing, useClosing } from "../daily/open-dates.ts";
import { Calendar } from "./calendar.tsx";
import { Chart, Headline, PracticeTable, type Stats } from "./figures.tsx";
import { ImportNote } from "./import.tsx";

export const needs = () => ({ offer: getOffer() });

export default function Statistics({ offer, ...route }: ScreenProps<typeof needs>) {
  const [chosen, , field] = useGameChoices(route, offer);
  const load = async () => {
    const [stats, { days }, today] = await Promise.all([
      api("GET /me/stats", { query: chosen }),
      api("GET /me/stats/calendar", { query: chosen }),
      getToday(),
    ]);
    return { stats, days, today };
  };
  const figures = useLiveResource(load, [chosen], ({ today }) => today.date);
  const refresh = () => figures.refresh({ quietly: true });
  useClosing(figures.value?.today, refresh);
  return (
    <Page title={t("stats.title")}>
      <div class="stats-picker">
        <VariantPicker names={offer.names} unseenLabel {...field("variant")} />
        <LanguagePicker
          label={t("stats.language")}
          languages={offer.languages}
          {...field("language")}
        />
      </div>
      <Loaded resource={figures}>
        {({ stats, days, today }) => (
          <div class="stack stats">
            <Headline stats={stats} />
            <StreakAtStake stats={stats} today={today} />
            {stats.won ? (
              <Chart stats={stats} today={days.find((day) => day.date === today.date)} />
            ) : (
              <Invitation stats={stats} />
            )}
            {stats.daily && days.length > 0 && <Calendar {...{ stats, days, today }} />}
            {stats.practice.length > (stats.daily ? 0 : 1) && <PracticeTable stats={stats} />}
            {!isPupil() && <ImportNote {...{ stats, days, today }} refresh={figures.refresh} />}
          </div>
        )}
      </Loaded>
    </Page>
  );
}

/** An earlier date that the streak needs, while it can still be won. */
function StreakAtStake({ stats, today }: { stats: Stats; today: Today }) {
  const { variant, language, streak_until } = stats;
  const needed = today.still_open?.find(({ date }) => addDays(date, -1) === streak_until);
  if (!needed) return null;
  const play = () => startGame({ mode: "archive", variant, language, date: needed.date });
  return (
    <div class="card card-head stats-offer">
      <p>{t("stats.streak_waits", describeClosing(needed))}</p>
      <ActionButton run={play}>{t("core.play")}</ActionButton>
    </div>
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
