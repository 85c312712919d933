// Setting the word for a coming date.

import { useRef, useState } from "preact/hooks";
import { api, timezone } from "../../lib/api.ts";
import { addDays } from "../../lib/dates.ts";
import { variantName } from "../../lib/games.ts";
import type { Answer } from "../../lib/routes.ts";
import { formatDate, t, upper } from "../../lib/text.ts";
import { ActionError, Button, Form, useAction } from "../../ui/action.tsx";
import { TextField, VERBATIM } from "../../ui/fields.tsx";
import { VariantPicker } from "../../ui/offer.tsx";
import { Section } from "../../ui/parts.tsx";
import { Loaded, useLiveResource } from "../../ui/resource.tsx";
import { latestGames } from "../leagues/games.tsx";
import type { LeagueProps } from "../leagues/types.ts";

type SetWord = Answer<"GET /leagues/{league_id}/picks">["picks"][number];

const MOST_DAYS_AHEAD = 366;

/** Shows nothing unless one of the league's own games has a single word. */
export function Picks({ league, offer, path, ask }: LeagueProps) {
  const single = offer.variants.filter(({ boards }) => boards[0] === 1).map(({ name }) => name);
  const games = latestGames(league).filter((it) => it.own_words && single.includes(it.variant));
  const names = games.map(({ variant }) => variant);
  const [chosen, setChosen] = useState("");
  const game = games.find(({ variant }) => variant === chosen) ?? games.at(0);
  const [date = addDays(league.today, 1), setDate] = useState<string>();
  const [word, setWord] = useState("");
  const input = useRef<HTMLInputElement>(null);
  const coming = useLiveResource(
    () => ask(api("GET /leagues/{league_id}/picks", { path, query: { timezone } })),
    [league.today],
  );
  // One action for all rows, since the second tap of a double tap lands on the next row's button.
  const drop = useAction(async ({ date, variant }: SetWord) => {
    const request = { path: { ...path, date }, query: { variant, timezone } };
    coming.set(await ask(api("DELETE /leagues/{league_id}/picks/{date}", request)));
    input.current?.focus();
  }, "leagues");
  if (!game) return null;

  const set = async () => {
    const request = { path: { ...path, date }, body: { variant: game.variant, word, timezone } };
    coming.set(await ask(api("PUT /leagues/{league_id}/picks/{date}", request)));
    // Ready for the next day's, since a week's words are often set in one go.
    setDate(addDays(date, 1));
    setWord("");
    input.current?.focus();
  };
  const row = (pick: SetWord) => {
    const id = `pick-${pick.date}-${pick.variant}`;
    const day = formatDate(pick.date, { weekday: "short", day: "numeric", month: "long" });
    return (
      <li key={id}>
        <span class="lines" id={id}>
          <span lang={pick.language}>{upper(pick.word)}</span>
          <span class="hint">{`${day} · ${variantName(pick.variant)}`}</span>
        </span>
        <Button
          look="small quiet"
          busy={drop.busy}
          onClick={() => drop.run(pick)}
          aria-describedby={id}
        >
          {t("leagues.remove")}
        </Button>
      </li>
    );
  };
  return (
    <Section title={t("lists.picks")}>
      <p class="muted">{t("lists.picks_hint")}</p>
      {coming.value?.picks.length !== 0 && (
        <Loaded resource={coming}>{({ picks }) => <ul class="list">{picks.map(row)}</ul>}</Loaded>
      )}
      <ActionError action={drop} />
      <Form label={t("lists.set")} submit={set} part="leagues" look="">
        <div class="columns">
          <TextField
            label={t("lists.date")}
            type="date"
            required
            min={league.today}
            max={addDays(league.today, MOST_DAYS_AHEAD)}
            value={date}
            onChange={setDate}
          />
          {games.length > 1 && (
            <VariantPicker names={names} dropdown value={game.variant} onChange={setChosen} />
          )}
          <TextField
            label={t("lists.word")}
            ref={input}
            required
            autocomplete="off"
            autocapitalize="off"
            lang={game.language}
            {...VERBATIM}
            value={word}
            onChange={setWord}
          />
        </div>
      </Form>
    </Section>
  );
}
