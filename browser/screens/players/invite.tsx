// `#/invite/CODE?next=ROUTE`: the door of an invite-only server.

import { useState } from "preact/hooks";
import { api, isKnown } from "../../lib/api.ts";
import { hasCode } from "../../lib/errors.ts";
import { t } from "../../lib/text.ts";
import { go, type Route } from "../../shell/router.ts";
import { Form } from "../../ui/action.tsx";
import { LoadedPage, Page, Redirect } from "../../ui/page.tsx";
import { useResource } from "../../ui/resource.tsx";
import { CodeField, sayWait } from "./fields.tsx";
import { Returning } from "./sign-in.tsx";

export default function Invite({ arg, query }: Route) {
  const known = useResource(isKnown, []);
  const next = query.get("next") ?? "";
  return (
    <LoadedPage resource={known}>
      {(known) => (known ? <Redirect to={next} /> : <Door given={arg} next={next} />)}
    </LoadedPage>
  );
}

function Door({ given, next }: { given: string; next: string }) {
  const [typed, setTyped] = useState(given);
  const submit = async () => {
    const invite = codeIn(typed);
    // Another tab may have come in meanwhile, and a second guest would take that one's place.
    if (!(await isKnown())) await api("POST /players", { body: { invite } }).catch(sayWait);
    go((await isLeagueInvite(invite)) ? `join/${invite}` : next, { replace: true });
  };
  return (
    <Page title={t("account.invite.title")}>
      <div class="card account">
        <Form label={t("account.invite.action")} submit={submit} part="account">
          <p>{t(given ? "account.invite.ready" : "account.invite.how")}</p>
          <CodeField
            label={t("account.invite.code")}
            placeholder="XXXXX-XXXXX-XXXXX"
            value={typed}
            onChange={setTyped}
          />
        </Form>
      </div>
      <Returning />
    </Page>
  );
}

/** Takes a code or a whole link. A league's code is in small letters; the server's has no case. */
function codeIn(typed: string): string {
  const inLink = /#\/\w+\/([\w-]+)/.exec(typed)?.[1];
  return (inLink ?? typed).trim().toLowerCase();
}

async function isLeagueInvite(invite: string): Promise<boolean> {
  try {
    await api("POST /league-invites/preview", { body: { invite } });
    return true;
  } catch (error) {
    if (hasCode(error, "not_found")) return false;
    throw error;
  }
}
