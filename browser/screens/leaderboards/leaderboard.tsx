// `#/leaderboard`: the server's listed players. The query keeps the choices.

import { api, timezone } from "../../lib/api.ts";
import { getToday, variantName } from "../../lib/games.ts";
import type { Answer, Query } from "../../lib/routes.ts";
import { settings } from "../../lib/settings.ts";
import { t } from "../../lib/text.ts";
import type { Profile, Today } from "../../lib/types.ts";
import { showScreen, type Route } from "../../shell/router.ts";
import { ActionButton, Form } from "../../ui/action.tsx";
import { Select } from "../../ui/fields.tsx";
import { useFreshness } from "../../ui/freshness.ts";
import { useChoices } from "../../ui/hooks.ts";
import { LoadedPage, Page } from "../../ui/page.tsx";
import { Loaded, useResource } from "../../ui/resource.tsx";
import { useNameField } from "../players/name-field.tsx";
import { getOffer, type Offer } from "./offer.ts";
import { usePeriod } from "./period-controls.tsx";
import { ScoreTable } from "./score-table.tsx";

/** The entries are all that have been fetched so far. */
type Pages = Answer<"GET /leaderboard"> & { firstNew?: number };

const RULES = ["daily", "missed", "ties", "settle"];

export default function Leaderboard(route: Route) {
  const basics = useResource(() => Promise.all([api("GET /me"), getToday(), getOffer()]), []);
  useFreshness(basics, basics.value?.[1].date);
  return (
    <LoadedPage resource={basics}>
      {([profile, today, offer]) => (
        <Page title={t("scores.leaderboard")}>
          <Boards {...route} today={today} offer={offer} />
          {!profile.listed && <GetListed profile={profile} />}
          <details class="fold">
            <summary>{t("scores.rules")}</summary>
            <ul class="bullets">
              {RULES.map((rule) => (
                <li>{t(`scores.rule.${rule}`)}</li>
              ))}
            </ul>
          </details>
        </Page>
      )}
    </LoadedPage>
  );
}

function Boards({ arg, query, today, offer }: Route & { today: Today; offer: Offer }) {
  const names = offer.variants.map(({ name }) => name);
  const codes = offer.languages.map(({ code }) => code);
  const [{ variant, language }, choose] = useChoices({
    variant: names.find((name) => name === (query.get("variant") ?? arg)) ?? names[0],
    language: codes.find((code) => code === query.get("language")) ?? settings.language,
  });
  const bounds = { first_date: today.first_date, today: today.date };
  const { period, date, tabs, stepper } = usePeriod(query, "day", bounds);
  return (
    <>
      <div class="columns">
        <Select
          label={t("core.game")}
          choices={names.map((name) => [name, variantName(name)])}
          value={variant}
          onChange={(variant) => choose({ variant })}
        />
        <Select
          label={t("scores.language")}
          choices={offer.languages.map(({ code, name }) => [code, name])}
          value={language}
          onChange={(language) => choose({ language })}
        />
      </div>
      <div class="card stack">
        {tabs}
        {stepper}
        <Board {...{ variant, language, period, date }} />
      </div>
    </>
  );
}

function Board(choice: Query<"GET /leaderboard">) {
  const load = (cursor?: string | null) =>
    api("GET /leaderboard", { query: { ...choice, timezone, cursor } });
  const pages = useResource<Pages>(() => load(), Object.values(choice));
  const showMore = async ({ entries, next }: Pages) => {
    const page = await load(next);
    // Someone whose score has changed meanwhile could come round twice.
    const earlier = entries.filter(({ name }) => !page.entries.some((it) => it.name === name));
    pages.set({ ...page, entries: [...earlier, ...page.entries], firstNew: earlier.length });
  };
  return (
    <Loaded resource={pages}>
      {(board) =>
        board.entries.length ? (
          <>
            <ScoreTable
              label={t("scores.leaderboard")}
              board={board}
              below={board.entries.some(({ you }) => you) ? null : board.you}
              focusRow={board.firstNew}
            />
            <div class="card-head">
              <p class="hint">
                {t("scores.players", { count: board.players })}
                {board.settled && ` · ${t("scores.settled")}`}
              </p>
              {board.next && (
                <ActionButton look="small" run={() => showMore(board)}>
                  {t("scores.more")}
                </ActionButton>
              )}
            </div>
          </>
        ) : (
          <p class="nothing">{t("scores.nobody")}</p>
        )
      }
    </Loaded>
  );
}

function GetListed({ profile }: { profile: Profile }) {
  const name = useNameField(profile);
  const submit = async () => {
    await name.save({ listed: true });
    await showScreen();
  };
  return (
    <section class="card">
      <Form label={t("scores.list_me")} submit={submit}>
        <h2>{t("scores.unlisted")}</h2>
        <p class="muted">{t("scores.unlisted_hint")}</p>
        {name.field}
      </Form>
    </section>
  );
}
