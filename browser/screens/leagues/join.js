// `#/join/CODE`: an invite to a league, which also opens an invite-only server.

/** @import {Screen} from "../../lib/types.js" */
import { isKnown, timezone } from "../../lib/api.ts";
import { ApiError } from "../../lib/errors.ts";
import { api } from "../../legacy/adapter.js";
import { h } from "../../lib/dom.ts";
import { loadStyle } from "../../legacy/adapter.js";
import { t } from "../../lib/text.ts";
import { loadText } from "../../legacy/adapter.js";
import { showScreen } from "../../shell/router.ts";
import { form } from "../../legacy/form.js";
import { waysIn } from "../../legacy/sign-in.js";
import { gameLabeller, loadLeagueParts } from "./common.js";
import { nameField } from "../../legacy/name.js";

/** @type {Screen} */
export default async function join({ arg: invite }) {
  const [invitation] = await Promise.all([lookUp(invite), loadLeagueParts()]);
  if (!invitation) {
    return { title: t("leagues.dead_invite"), content: h("p", {}, t("leagues.dead_invite_hint")) };
  }
  if (invitation.league) return location.replace(`#/league/${invitation.league}`);

  const [profile, label] = await Promise.all([api("me"), gameLabeller(invitation.games)]);
  const name = nameField(profile);
  const submit = async () => {
    await name.save();
    const league = await api("league-invites/accept", { body: { invite, timezone } });
    location.replace(`#/league/${league.id}`);
  };
  const facts = [
    invitation.owner_name && t("leagues.run_by", { name: `\u2068${invitation.owner_name}\u2069` }),
    t("leagues.member_count", { count: invitation.members }),
  ];
  const entry = form({ action: t("leagues.join"), submit, part: "leagues" }, [
    h(
      "div",
      { class: "invitation" },
      h("h2", {}, h("bdi", {}, invitation.title)),
      h("p", { class: "muted" }, facts.filter(Boolean).join(" · ")),
      h(
        "p",
        { class: "actions" },
        invitation.games.map((/** @type {any} */ game) =>
          h("span", { class: "badge" }, label(game)),
        ),
      ),
    ),
    h("p", {}, t("leagues.join_hint")),
    name.element,
  ]);
  const content = [h("div", { class: "card" }, entry)];
  return {
    title: t("leagues.invited"),
    content: profile.name ? content : [...content, await returning()],
  };
}

/** @param {string} invite */
async function lookUp(invite) {
  try {
    // Left to itself, `api` would ask for a guest without the invite.
    if (!(await isKnown())) await api("players", { body: { invite } });
    return await api("league-invites/preview", { body: { invite } });
  } catch (error) {
    if (error instanceof ApiError && ["not_found", "invite_required"].includes(error.code))
      return null;
    throw error;
  }
}

async function returning() {
  await Promise.all([loadText("account"), loadStyle("screens/account.css")]);
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, t("account.returning")),
    waysIn(() => showScreen()),
  );
}
