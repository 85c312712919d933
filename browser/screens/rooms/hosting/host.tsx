// `#/host`: opens a room. The query may name the `league` or the `class` that it is for.

import { useState } from "preact/hooks";
import { api, timezone } from "../../../lib/api.ts";
import { isFinal, Mistake } from "../../../lib/errors.ts";
import { settings } from "../../../lib/settings.ts";
import { isolate, t } from "../../../lib/text.ts";
import { go, type Route } from "../../../shell/router.ts";
import { Form } from "../../../ui/action.tsx";
import { getOffer } from "../../../ui/offer.tsx";
import { LoadedPage, Page } from "../../../ui/page.tsx";
import { useRequestId } from "../../../ui/request-id.ts";
import { useLiveResource, type Refresh } from "../../../ui/resource.tsx";
import { getClass } from "../../classes/loading.ts";
import { takeNewList } from "../../lists/choosing.tsx";
import { RoomBanners } from "../joining/banners.tsx";
import { describePlan } from "../parts/wording.ts";
import { Options } from "./options.tsx";
import { chosenList, firstPlan, requestFor, roundsOf, type Choices } from "./plan.ts";
import { sayWhichLine } from "./typed-words.tsx";

async function loadGroup(query: URLSearchParams): Promise<Choices["group"]> {
  const [league, class_id] = [query.get("league"), query.get("class")];
  if (class_id) {
    const { title, language } = await getClass(class_id);
    return { title, language, class_id };
  }
  if (!league) return { language: settings.language };
  const request = { path: { league_id: league }, query: { timezone }, gone: t("core.gone.league") };
  const { title, games } = await api("GET /leagues/{league_id}", request);
  return { title, language: games[0]?.language ?? settings.language, league };
}

async function loadChoices(query: URLSearchParams): Promise<Choices> {
  // A room plays the variants that have a daily puzzle: those whose words stay as they were dealt.
  const needed = [loadGroup(query), api("GET /lists"), getOffer("daily")] as const;
  const [group, { lists }, offer] = await Promise.all(needed);
  return { group, lists, offer };
}

export default function Host({ query }: Route) {
  const choices = useLiveResource(() => loadChoices(query), []);
  return (
    <LoadedPage resource={choices}>
      {(loaded) => (
        <Page title={t("menu.host")} kind="host-page">
          <p class="muted">
            {loaded.group.title
              ? t("rooms.about_for", { title: isolate(loaded.group.title) })
              : t("rooms.about")}
          </p>
          <HostForm choices={loaded} refresh={choices.refresh} />
          <RoomBanners />
        </Page>
      )}
    </LoadedPage>
  );
}

function HostForm({ choices, refresh }: { choices: Choices; refresh: Refresh }) {
  const [plan, setPlan] = useState(() => firstPlan(choices, takeNewList()));
  const [backFromEditor] = useState(plan.source === "list");
  const form = requestFor(plan, choices);
  const request_id = useRequestId(form);
  const submit = async () => {
    if (plan.source === "list" && !form.list) throw new Mistake(t("rooms.no_list"));
    try {
      const { id } = await api("POST /rooms", { body: { ...form, request_id } });
      // Back must not bring typed words to the big screen.
      go(`wall/${id}`, { replace: true });
    } catch (error) {
      if (isFinal(error)) await refresh({ quietly: true });
      sayWhichLine(error, plan.typed);
    }
  };
  const words = {
    language: choices.offer.languages.find(({ code }) => code === plan.language)?.name,
    list: chosenList(plan, choices)?.title,
    typed: t("rooms.source.typed"),
  };
  return (
    <Form kind="card" label={t("rooms.open")} submit={submit}>
      <p class="room-plan">
        <b>{describePlan({ ...plan, rounds: roundsOf(plan, choices) })}</b>
        <bdi class="muted">{words[plan.source]}</bdi>
      </p>
      <details open={backFromEditor}>
        <summary>{t("rooms.options")}</summary>
        <Options {...{ plan, choices }} change={(change) => setPlan({ ...plan, ...change })} />
      </details>
    </Form>
  );
}
