// `#/invite/CODE?next=ROUTE`: the door of an invite-only server.

import { api, getVisitor } from "../../lib/api.ts";
import { unless } from "../../lib/errors.ts";
import { setPlayer } from "../../lib/player.ts";
import { t } from "../../lib/text.ts";
import { go } from "../../shell/router.ts";
import { Page, Redirect, type ScreenProps } from "../../ui/page.tsx";
import { CodeForm, sayWait } from "./fields.tsx";
import { Returning } from "./sign-in.tsx";

export const needs = () => ({ visitor: getVisitor() });

export default function Invite({ arg, query, visitor }: ScreenProps<typeof needs>) {
  const next = query.get("next") ?? "";
  if (visitor.player) return <Redirect to={next} />;
  const submit = async (invite: string) => {
    // Another tab may have come in meanwhile, and a second guest would take that one's place.
    const here = (await getVisitor()).player;
    setPlayer(here ?? (await api("POST /players", { body: { invite } }).catch(sayWait)).player);
    const preview = api("POST /league-invites/preview", { body: { invite } });
    go((await unless("not_found", preview)) ? `join/${invite}` : next, { replace: true });
  };
  return (
    <Page title={t("account.invite.title")}>
      <CodeForm
        given={arg}
        about={t(arg ? "account.invite.ready" : "account.invite.how")}
        label={t("account.invite.code")}
        placeholder="XXXXX-XXXXX-XXXXX"
        action={t("account.invite.action")}
        submit={submit}
      />
      <Returning />
    </Page>
  );
}
