// `#/leagues`: the player's leagues, and founding one.

import { useState } from "preact/hooks";
import { api, timezone } from "../../lib/api.ts";
import { getLeagues, getToday } from "../../lib/games.ts";
import { settings } from "../../lib/settings.ts";
import { t } from "../../lib/text.ts";
import type { Profile } from "../../lib/types.ts";
import { go } from "../../shell/router.ts";
import { Form } from "../../ui/action.tsx";
import { useFreshness } from "../../ui/freshness.ts";
import { LoadedPage, Page } from "../../ui/page.tsx";
import { useResource } from "../../ui/resource.tsx";
import { getOffer, type Offer } from "../leaderboards/offer.ts";
import { useNameField } from "../players/name-field.tsx";
import { LeagueCards } from "./cards.tsx";
import { checkDraft, GamePicker, TitleField } from "./fields.tsx";

export default function Leagues() {
  const loaded = useResource(
    () => Promise.all([getToday(), getLeagues(), api("GET /me"), getOffer()]),
    [],
  );
  useFreshness(loaded, loaded.value?.[0].date);
  return (
    <LoadedPage resource={loaded}>
      {([, leagues, profile, offer]) => (
        <Page title={t("leagues.title")}>
          {leagues.length ? (
            <LeagueCards leagues={leagues} />
          ) : (
            <p class="muted">{t("leagues.about")}</p>
          )}
          <NewLeague profile={profile} offer={offer} />
        </Page>
      )}
    </LoadedPage>
  );
}

function NewLeague({ profile, offer }: { profile: Profile; offer: Offer }) {
  const [title, setTitle] = useState("");
  const [games, setGames] = useState([{ variant: "classic", language: settings.language }]);
  const name = useNameField(profile);
  const create = async () => {
    checkDraft({ title, games });
    await name.save();
    const league = await api("POST /leagues", { body: { title, games, timezone } });
    go(`league/${league.id}`);
  };
  return (
    <section class="card">
      <Form label={t("leagues.create")} submit={create} part="leagues">
        <h2>{t("leagues.new")}</h2>
        <TitleField value={title} onChange={setTitle} />
        {name.field}
        <GamePicker offer={offer} value={games} onChange={setGames} />
      </Form>
    </section>
  );
}
