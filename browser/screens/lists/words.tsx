// The owner's page for the league's own words.

import { api, timezone } from "../../lib/api.ts";
import { t } from "../../lib/text.ts";
import { showScreen } from "../../shell/router.ts";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { Section } from "../../ui/parts.tsx";
import { Loaded, useLiveResource } from "../../ui/resource.tsx";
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
  const list = useLiveResource(() => ask(api("GET /leagues/{league_id}/list", { path })), []);
  const remove = async () => {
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
              <ConfirmButton
                look="small quiet"
                action={t("lists.remove")}
                loss={t("lists.remove_warning")}
                run={remove}
              />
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
