// The owner's page for the league's own words: a list for each language, and set words.

import { useState } from "preact/hooks";
import { api, timezone } from "../../lib/api.ts";
import { t } from "../../lib/text.ts";
import { showScreen } from "../../shell/router.ts";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { useChoices } from "../../ui/hooks.ts";
import { AboutWords } from "../../ui/marks.tsx";
import { LanguagePicker } from "../../ui/offer.tsx";
import { Section } from "../../ui/parts.tsx";
import { Loaded, useLiveResource } from "../../ui/resource.tsx";
import { periodName } from "../leaderboards/periods.ts";
import { ComingGames, latestGames } from "../leagues/games.tsx";
import type { League, LeagueProps } from "../leagues/types.ts";
import { ListEditor } from "./list-editor.tsx";
import { WordChips } from "./list-preview.tsx";
import { Picks } from "./picks.tsx";

type ListInUse = League["word_lists"][number];

export function Words(props: LeagueProps) {
  const { league, offer, query, path, ask } = props;
  const played = latestGames(league).map(({ language }) => language);
  const codes = [...league.word_lists.map(({ language }) => language), ...played];
  const languages = offer.languages.filter(({ code }) => codes.includes(code));
  const [chosen, choose] = useChoices({ language: query.get("language") });
  const usual = league.word_list?.language ?? languages[0].code;
  const language = codes.find((code) => code === chosen.language) ?? usual;
  const list = league.word_lists.find((it) => it.language === language);
  // It outlasts a change of language, since words are often pasted before that is chosen.
  const [typed, setTyped] = useState<string>();
  const saved = useLiveResource(
    async () =>
      list ? ask(api("GET /leagues/{league_id}/list", { path, query: { language } })) : null,
    [language, Boolean(list)],
  );
  const editor = (words: string[]) => (
    <ListEditor
      {...props}
      key={language}
      language={language}
      text={typed ?? words.join("\n")}
      onText={setTyped}
    />
  );
  return (
    <>
      {languages.length > 1 && (
        <LanguagePicker
          languages={languages}
          value={language}
          onChange={(language) => choose({ language })}
        />
      )}
      {list ? (
        <Loaded resource={saved}>
          {(its) => its && <CurrentList {...props} {...list} {...its} />}
        </Loaded>
      ) : (
        <Section title={t("lists.title")}>
          <p class="muted">{t("lists.about")}</p>
          <ComingGames {...props} />
          {editor([])}
        </Section>
      )}
      <Picks {...props} />
      {saved.value && played.includes(language) && (
        <Section title={t("lists.change")}>{editor(saved.value.words)}</Section>
      )}
    </>
  );
}

function CurrentList(props: LeagueProps & ListInUse & { words: string[]; blocked: string[] }) {
  const { league, path, ask, language, words, blocked } = props;
  const remove = async () => {
    await ask(api("DELETE /leagues/{league_id}/list", { path, query: { language, timezone } }));
    await showScreen();
  };
  return (
    <Section title={t("lists.title")}>
      <WordChips words={words} language={language} />
      {blocked.length > 0 && (
        <p class="hint">
          <AboutWords name="lists.blocked" words={blocked} />
        </p>
      )}
      <InUse league={league} list={props} />
      <div class="card-head">
        <p class="hint">{t("lists.words", { count: words.length })}</p>
        <ConfirmButton
          look="small quiet"
          action={t("lists.remove")}
          loss={t("lists.remove_warning")}
          run={remove}
        />
      </div>
    </Section>
  );
}

function InUse({ league, list: { language, since } }: { league: League; list: ListInUse }) {
  if (!since || !latestGames(league).some((game) => game.language === language))
    return <p class="coming">{t("lists.unused")}</p>;
  const date = periodName("day", since);
  if (since > league.today) return <p class="coming">{t("lists.from", { date })}</p>;
  return <p class="hint">{t("lists.since", { date })}</p>;
}
