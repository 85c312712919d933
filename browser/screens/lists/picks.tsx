// Setting the word for a coming date.

import { useRef, useState } from "preact/hooks";
import { api, timezone } from "../../lib/api.ts";
import { addDays } from "../../lib/dates.ts";
import { hasCode, Mistake } from "../../lib/errors.ts";
import type { Answer } from "../../lib/routes.ts";
import { formatDate, t, upper } from "../../lib/text.ts";
import { ActionError, Button, Form, useAction } from "../../ui/action.tsx";
import { confirm } from "../../ui/dialog.tsx";
import { Select, TextField, VERBATIM } from "../../ui/fields.tsx";
import { AboutWord } from "../../ui/marks.tsx";
import { Section } from "../../ui/parts.tsx";
import { Loaded, useLiveResource } from "../../ui/resource.tsx";
import { gameKey, gameName, latestGames } from "../leagues/games.tsx";
import type { GameChoice, LeagueProps } from "../leagues/types.ts";

type SetWords = Answer<"GET /leagues/{league_id}/picks">;
type SetWord = SetWords["picks"][number];

const MOST_DAYS_AHEAD = 366;

const idOf = (pick: SetWord) => `pick-${pick.date}-${gameKey(pick)}`;
const dayOf = (date: string) =>
  formatDate(date, { weekday: "short", day: "numeric", month: "long" });
const inOrder = ({ picks, on_hold }: SetWords) =>
  [...picks, ...on_hold].sort((one, other) => one.date.localeCompare(other.date));

/** Shows nothing unless one of the league's own games has a single word, or a word is set. */
export function Picks({ league, offer, path, ask }: LeagueProps) {
  const single = offer.variants.filter(({ boards }) => boards[0] === 1).map(({ name }) => name);
  const games = latestGames(league).filter((it) => it.own_words && single.includes(it.variant));
  const [chosen, setChosen] = useState("");
  const game = games.find((it) => gameKey(it) === chosen) ?? games.at(0);
  const [date = addDays(league.today, 1), setDate] = useState<string>();
  const [word, setWord] = useState("");
  const input = useRef<HTMLInputElement>(null);
  const load = () => ask(api("GET /leagues/{league_id}/picks", { path, query: { timezone } }));
  const coming = useLiveResource(load, [league.today]);
  // One action for all rows, since the second tap of a double tap lands on the next row's button.
  const drop = useAction(async (pick: SetWord) => {
    const latest = await load();
    coming.set(latest);
    const there = inOrder(latest).find((it) => idOf(it) === idOf(pick));
    if (!there) return;
    if (there.word !== pick.word) throw new Mistake(t("lists.pick_changed"));
    const { date, variant, language } = pick;
    const request = { path: { ...path, date }, query: { variant, language, timezone } };
    coming.set(await ask(api("DELETE /leagues/{league_id}/picks/{date}", request)));
    input.current?.focus();
  }, "leagues");
  const all = coming.value ? inOrder(coming.value) : [];
  if (!game && !all.length) return null;

  const set = async ({ variant, language }: GameChoice, replaces = ""): Promise<void> => {
    const body = { variant, language, word, replaces, timezone };
    try {
      const request = { path: { ...path, date }, body };
      coming.set(await ask(api("PUT /leagues/{league_id}/picks/{date}", request)));
    } catch (error) {
      if (!hasCode(error, "already_set")) throw error;
      await coming.refresh({ quietly: true });
      const there = `${error.problem.word}`;
      const loss = (
        <AboutWord name="lists.pick_warning" word={there} values={{ date: dayOf(date) }} />
      );
      if (await confirm({ loss, action: t("lists.replace_pick") }))
        await set({ variant, language }, there);
      return;
    }
    // Ready for the next day's, since a week's words are often set in one go.
    setDate(addDays(date, 1));
    setWord("");
    input.current?.focus();
  };
  const row = (pick: SetWord) => {
    const id = idOf(pick);
    const held = coming.value?.on_hold.includes(pick) && t("lists.on_hold");
    const facts = [dayOf(pick.date), gameName(pick, [...games, ...all], offer), held];
    return (
      <li key={id}>
        <span class="lines of-word" id={id}>
          <span lang={pick.language} translate={false}>
            {upper(pick.word)}
          </span>
          <span class="hint">{facts.filter(Boolean).join(" · ")}</span>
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
      {(!coming.value || all.length > 0) && (
        <Loaded resource={coming}>{() => <ul class="list">{all.map(row)}</ul>}</Loaded>
      )}
      {Boolean(coming.value?.on_hold.length) && <p class="hint">{t("lists.on_hold_hint")}</p>}
      <ActionError action={drop} />
      {game && (
        <Form label={t("lists.set")} submit={() => set(game)} part="leagues" look="">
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
              <Select
                label={t("core.game")}
                choices={games.map((it) => [gameKey(it), gameName(it, games, offer)])}
                value={gameKey(game)}
                onChange={setChosen}
              />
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
      )}
    </Section>
  );
}
