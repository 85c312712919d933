// The owner's page for the league's own words.

import { api, timezone } from "../../lib/api.ts";
import { t } from "../../lib/text.ts";
import { showScreen } from "../../shell/router.ts";
import { ActionButton } from "../../ui/action.tsx";
import { confirm } from "../../ui/dialog.tsx";
import { useFreshness } from "../../ui/freshness.ts";
import { Section } from "../../ui/parts.tsx";
import { Loaded, useResource } from "../../ui/resource.tsx";
import { ComingGames } from "../leagues/games.tsx";
import type { LeagueProps } from "../leagues/types.ts";
import { ListEditor } from "./list-editor.tsx";
import { WordChips } from "./list-preview.tsx";
import { Picks } from "./picks.tsx";

export function Words(props: LeagueProps) {
  if (props.league.word_list) return <CurrentList {...props} />;
  return (
    <Section title={t("lists.title")}>
      <p class="muted">{t("lists.about")}</p>
      <ComingGames {...props} />
      <ListEditor {...props} words={[]} />
    </Section>
  );
}

function CurrentList(props: LeagueProps) {
  const { path, ask } = props;
  const list = useResource(() => ask(api("GET /leagues/{league_id}/list", { path })), []);
  useFreshness(list);
  const action = t("lists.remove");
  const remove = async () => {
    if (!(await confirm({ loss: t("lists.remove_warning"), action }))) return;
    await ask(api("DELETE /leagues/{league_id}/list", { path, query: { timezone } }));
    await showScreen();
  };
  return (
    <Loaded resource={list}>
      {({ words, language }) => (
        <>
          <Section title={t("lists.title")}>
            <WordChips words={words} language={language} />
            <ComingGames {...props} />
            <div class="card-head">
              <p class="hint">{t("lists.words", { count: words.length })}</p>
              <ActionButton look="small quiet" run={remove}>
                {action}
              </ActionButton>
            </div>
          </Section>
          <Picks {...props} />
          <Section title={t("lists.change")}>
            <ListEditor {...props} words={words} />
          </Section>
        </>
      )}
    </Loaded>
  );
}
