// `#/invite/CODE?next=ROUTE`: the door of an invite-only server. With `after=ID`, the newcomer
// takes the device over from that player.

import { api, getVisitor } from "../../lib/api.ts";
import { unless } from "../../lib/errors.ts";
import { t } from "../../lib/text.ts";
import { Page, Redirect, type ScreenProps } from "../../ui/page.tsx";
import { CodeForm, sayWait } from "./fields.tsx";
import { Returning } from "./sign-in.tsx";
import { carryOn, hasUnsentMoves } from "./switching.ts";

export const needs = () => ({ visitor: getVisitor() });

export default function Invite({ arg, query, visitor }: ScreenProps<typeof needs>) {
  const next = query.get("next") ?? "";
  const after = query.get("after") || null;
  if (visitor.player && visitor.player !== after) return <Redirect to={next} />;
  const submit = async (invite: string) => {
    const { player } = await getVisitor();
    const body = { invite, keep: hasUnsentMoves(player) };
    // Another tab may have come in meanwhile, and a second guest would take that one's place.
    const entered =
      player && player !== after
        ? { player }
        : await api("POST /players", { body, player }).catch(sayWait);
    const preview = api("POST /league-invites/preview", {
      body: { invite },
      player: entered.player,
    });
    carryOn(entered.player, (await unless("not_found", preview)) ? `join/${invite}` : next);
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
      <Returning next={next} />
    </Page>
  );
}
