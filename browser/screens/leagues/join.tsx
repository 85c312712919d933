// `#/join/CODE`: an invite to a league, which also opens an invite-only server.

import { api, arrive, timezone } from "../../lib/api.ts";
import { hasCode, unless } from "../../lib/errors.ts";
import { playerId } from "../../lib/player.ts";
import { isolate, t } from "../../lib/text.ts";
import { go, type Route } from "../../shell/router.ts";
import { Form } from "../../ui/action.tsx";
import { getOffer } from "../../ui/offer.tsx";
import { LoadedPage, Page, Redirect } from "../../ui/page.tsx";
import { useLiveResource } from "../../ui/resource.tsx";
import { useNameField } from "../players/name-field.tsx";
import { Returning } from "../players/sign-in.tsx";
import { DeadEnd } from "./dead-end.tsx";
import { gameName } from "./games.tsx";

/** A code as the server makes it. It is found in whatever a paste or a chat has put around it. */
const CODE = /\b[0-9a-f]{20}\b/;

export default function Join({ arg }: Route) {
  const code = CODE.exec(arg.toLowerCase())?.[0];
  const invite = code ?? arg;
  const found = useLiveResource(() => lookUp(invite), []);
  if (found.state === "failed" && hasCode(found.error, "not_found", "invite_required"))
    return <DeadEnd reason={code ? "revoked_invite" : "dead_invite"} />;
  return (
    <LoadedPage resource={found}>
      {(value) =>
        value.invitation.league ? (
          <Redirect to={`league/${value.invitation.league}`} />
        ) : (
          <Invitation {...value} invite={invite} refresh={found.refresh} />
        )
      }
    </LoadedPage>
  );
}

async function lookUp(invite: string) {
  // Left to itself, `api` would ask for a guest without the invite.
  if (!playerId()) await arrive(invite);
  const [invitation, profile, offer] = await Promise.all([
    api("POST /league-invites/preview", { body: { invite } }),
    api("GET /me"),
    getOffer("daily"),
  ]);
  return { invitation, profile, offer };
}

type Props = Awaited<ReturnType<typeof lookUp>> & { invite: string; refresh(): Promise<void> };

function Invitation({ invitation, profile, offer, invite, refresh }: Props) {
  const { title, owner_name, members, games } = invitation;
  const name = useNameField(profile);
  const join = async () => {
    await name.save();
    const request = api("POST /league-invites/accept", { body: { invite, timezone } });
    const league = await unless("not_found", request);
    if (league) go(`league/${league.id}`, { replace: true });
    else await refresh();
  };
  return (
    <Page title={t("leagues.invited")}>
      <Form kind="card" label={t("leagues.join")} submit={join} part="leagues">
        <div class="invitation">
          <h2>
            <bdi>{title}</bdi>
          </h2>
          <p class="muted">
            {owner_name && `${t("leagues.run_by", { name: isolate(owner_name) })} · `}
            {t("leagues.member_count", { count: members })}
          </p>
          <p class="actions">
            {games.map((game) => (
              <span class="badge">{gameName(game, games, offer)}</span>
            ))}
          </p>
        </div>
        <p>{t("leagues.join_hint")}</p>
        {name.field}
      </Form>
      {!profile.name && <Returning />}
    </Page>
  );
}
