// The owner's page: the title, the games that count, and the end of the league.

import { useState } from "preact/hooks";
import { api, timezone } from "../../lib/api.ts";
import { t } from "../../lib/text.ts";
import { toast } from "../../lib/toast.ts";
import { go } from "../../shell/router.ts";
import { Form } from "../../ui/action.tsx";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { checkDraft, GamePicker, TitleField, type Draft } from "./fields.tsx";
import { ComingGames, latestGames } from "./games.tsx";
import type { LeagueProps } from "./types.ts";

export function Settings(props: LeagueProps) {
  const { league, offer, path, ask, refresh } = props;
  // Only what was edited here is sent, so that it cannot undo a change made on another device.
  const [edits, setEdits] = useState<Partial<Draft>>({});
  const draft = { title: league.title, games: latestGames(league), ...edits };
  const save = async () => {
    checkDraft(draft);
    await ask(api("PATCH /leagues/{league_id}", { path, body: { ...edits, timezone } }));
    await refresh();
    setEdits((now) => (now === edits ? {} : now));
    toast(t("leagues.saved"));
  };
  const remove = async () => {
    await ask(api("DELETE /leagues/{league_id}", { path }));
    go("leagues", { replace: true });
  };
  return (
    <>
      <Form kind="card" label={t("leagues.save")} submit={save} part="leagues">
        <TitleField value={draft.title} onChange={(title) => setEdits({ ...edits, title })} />
        <GamePicker
          offer={offer}
          value={draft.games}
          onChange={(games) => setEdits({ ...edits, games })}
        />
        {league.coming ? <ComingGames {...props} /> : <p class="hint">{t("leagues.next_date")}</p>}
      </Form>
      <div class="actions">
        <ConfirmButton
          action={t("leagues.delete")}
          loss={t("leagues.delete_warning")}
          run={remove}
        />
      </div>
    </>
  );
}
