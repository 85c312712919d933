// `#/leagues`: the player's leagues, and founding one.

import { useState } from "preact/hooks";
import { api, timezone } from "../../lib/api.ts";
import { getLeagues, getToday } from "../../lib/games.ts";
import { settings } from "../../lib/settings.ts";
import { t } from "../../lib/text.ts";
import { go } from "../../shell/router.ts";
import { Form } from "../../ui/action.tsx";
import { getOffer } from "../../ui/offer.tsx";
import { Page, type ScreenProps } from "../../ui/page.tsx";
import { useRequestId } from "../../ui/request-id.ts";
import { useNameField } from "../players/name-field.tsx";
import { LeagueCards } from "./cards.tsx";
import { checkDraft, GamePicker, TitleField } from "./fields.tsx";

export const needs = () => ({
  today: getToday(),
  leagues: getLeagues(),
  profile: api("GET /me"),
  offer: getOffer("daily"),
});

export default function Leagues({ leagues, profile, offer }: ScreenProps<typeof needs>) {
  const [title, setTitle] = useState("");
  const [games, setGames] = useState([{ variant: "classic", language: settings.language }]);
  const name = useNameField(profile);
  const request_id = useRequestId([title, games]);
  const create = async () => {
    checkDraft({ title, games });
    await name.save();
    const league = await api("POST /leagues", { body: { title, games, timezone, request_id } });
    go(`league/${league.id}`);
  };
  return (
    <Page title={t("leagues.title")}>
      {leagues.length ? (
        <LeagueCards leagues={leagues} />
      ) : (
        <p class="muted">{t("leagues.about")}</p>
      )}
      <Form kind="card" label={t("leagues.create")} submit={create} part="leagues">
        <h2>{t("leagues.new")}</h2>
        <TitleField value={title} onChange={setTitle} />
        {name.field}
        <GamePicker offer={offer} value={games} onChange={setGames} />
      </Form>
    </Page>
  );
}
