// The owner's page for the league's own words: a kept list for each language, and set words.

import { useLayoutEffect, useState } from "preact/hooks";
import { api, timezone } from "../../lib/api.ts";
import { isFinal } from "../../lib/errors.ts";
import { settings } from "../../lib/settings.ts";
import { t } from "../../lib/text.ts";
import { toast } from "../../lib/toast.ts";
import { ActionError, Button, useAction } from "../../ui/action.tsx";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { focusSoon } from "../../ui/hooks.ts";
import { LinkButton, Section } from "../../ui/parts.tsx";
import { Loaded, useLiveResource } from "../../ui/resource.tsx";
import { periodName } from "../leaderboards/periods.ts";
import { ComingGames, latestGames } from "../leagues/games.tsx";
import type { League, LeagueProps } from "../leagues/types.ts";
import { ClueChoice, clueTime, editorRoute, languageName, ListChooser } from "./choosing.tsx";
import { takeNewList, type ListChoice } from "./choosing.tsx";
import { Picks } from "./picks.tsx";
import { NEW } from "./stored-drafts.ts";
import type { ListSummary } from "./types.ts";

type ListInUse = League["word_lists"][number];
type Choice = ListChoice & { clue_after: number | null };

export function Words(props: LeagueProps) {
  const kept = useLiveResource(() => api("GET /lists"), []);
  return (
    <>
      <Section title={t("lists.title")}>
        <Loaded resource={kept}>
          {({ lists }) => (
            <OwnWords {...props} lists={lists} reload={() => kept.refresh({ quietly: true })} />
          )}
        </Loaded>
      </Section>
      <Picks {...props} />
    </>
  );
}

function OwnWords(props: LeagueProps & { lists: ListSummary[]; reload: () => Promise<void> }) {
  const { league, offer, path, ask, refresh, lists, reload } = props;
  const inUse = league.word_lists;
  const played = latestGames(league).map(({ language }) => language);
  const listless = played.filter((code) => inUse.every(({ language }) => language !== code));
  const lacking = listless.find((code) => code === settings.language) ?? listless.at(0);
  const likeliest = lists.find(({ language }) => language === lacking) ?? lists.at(0);
  const firstChoice = (list: string): Choice => {
    const language = lists.find(({ id }) => id === list)?.language;
    const before = inUse.find((it) => it.language === language);
    return { list, group: null, clue_after: before ? before.clue_after : 0 };
  };
  const [chosen, setChosen] = useState<Choice>();
  // Another tab may have deleted the list that was chosen.
  const standing = lists.some(({ id }) => id === chosen?.list) ? chosen : undefined;
  const choice = standing ?? (likeliest && firstChoice(likeliest.id));
  const choosing = Boolean(chosen) || !inUse.length;

  const use = useAction(async (choice: Choice) => {
    try {
      await ask(api("PUT /leagues/{league_id}/kept-list", { path, body: { ...choice, timezone } }));
    } catch (error) {
      if (isFinal(error)) await reload();
      throw error;
    }
    await refresh();
    setChosen(undefined);
    focusSoon(`change-${lists.find(({ id }) => id === choice.list)?.language}`);
    toast(t("lists.in_use"));
  }, "lists");
  const choose = (next?: Choice) => {
    use.reset();
    setChosen(next);
  };
  const open = (next: Choice) => {
    choose(next);
    focusSoon("chosen-list");
  };
  useLayoutEffect(() => {
    const made = takeNewList();
    if (!made) return;
    setChosen(firstChoice(made));
    void use.run(firstChoice(made));
  }, []);

  const change = ({ kept, clue_after }: ListInUse) =>
    open({ list: kept?.id ?? "", group: kept?.group ?? null, clue_after });
  const newList = editorRoute(NEW, lacking ?? played[0]);
  return (
    <>
      {!inUse.length && <p class="muted">{t("lists.about")}</p>}
      {inUse.map((list) => (
        <ListCard {...props} key={list.language} list={list} onChange={() => change(list)} />
      ))}
      {!inUse.length && <ComingGames {...props} />}
      {choosing && choice && (
        <fieldset class="columns list-choice" disabled={use.busy}>
          <ListChooser
            id="chosen-list"
            lists={lists}
            languages={offer.languages}
            value={choice}
            onChange={(list) => choose({ ...choice, ...list })}
          />
          <ClueChoice
            value={choice.clue_after}
            onChange={(clue_after) => choose({ ...choice, clue_after })}
          />
        </fieldset>
      )}
      <ActionError action={use} />
      <div class="actions">
        {choosing && choice && (
          <Button id="use-list" look="primary" busy={use.busy} onClick={() => use.run(choice)}>
            {t("lists.use")}
          </Button>
        )}
        {!choosing && lacking && choice && (
          <Button onClick={() => open(choice)}>{t("lists.choose")}</Button>
        )}
        <LinkButton look={choice ? "" : "primary"} to={newList} label={t("lists.new")} />
        {choosing && inUse.length > 0 && (
          <Button look="quiet" onClick={() => choose()}>
            {t("core.cancel")}
          </Button>
        )}
      </div>
    </>
  );
}

function ListCard(props: LeagueProps & { list: ListInUse; onChange: () => void }) {
  const { league, offer, path, ask, refresh, list, onChange } = props;
  const { language, kept, size, clue_after } = list;
  const id = `in-use-${language}`;
  const facts = [
    languageName(language, offer.languages),
    t("lists.count.all", { count: size }),
    `${t("lists.clue.label")}: ${clueTime(clue_after)}`,
  ];
  const stop = async () => {
    await ask(api("DELETE /leagues/{league_id}/list", { path, query: { language, timezone } }));
    await refresh();
  };
  return (
    <div class="stack list-in-use">
      <div>
        <h3 id={id} translate={false}>
          <bdi>{kept?.title ?? league.title}</bdi>
          {kept?.group && [" · ", <bdi>{kept.group}</bdi>]}
        </h3>
        <p class="hint">{facts.join(" · ")}</p>
      </div>
      <Since league={league} list={list} />
      <div class="actions">
        <Button id={`change-${language}`} look="small" onClick={onChange} aria-describedby={id}>
          {t("lists.change")}
        </Button>
        {kept && (
          <LinkButton look="small" to={editorRoute(kept.id)} label={t("lists.edit")} about={id} />
        )}
        <ConfirmButton
          look="small quiet"
          action={t("lists.remove")}
          loss={t("lists.remove_warning")}
          run={stop}
        />
      </div>
    </div>
  );
}

function Since({ league, list: { language, since } }: { league: League; list: ListInUse }) {
  if (!since || !latestGames(league).some((game) => game.language === language))
    return <p class="coming">{t("lists.unused")}</p>;
  const date = periodName("day", since);
  if (since > league.today) return <p class="coming">{t("lists.from", { date })}</p>;
  return <p class="hint">{t("lists.since", { date })}</p>;
}
