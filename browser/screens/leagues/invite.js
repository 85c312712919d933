/** @import {League} from "../leaderboards/types.js" */
import { api } from "../../legacy/adapter.js";
import { attempt } from "../../legacy/controls.js";
import { confirmDialog } from "../../legacy/dialog.js";
import { h } from "../../lib/dom.ts";
import { t } from "../../lib/text.ts";
import { showScreen } from "../../shell/router.ts";
import { linkBox } from "../../legacy/link-box.js";
import { section } from "./common.js";

/** @param {League} league As its owner sees it. */
export function inviteSection({ id, invite }) {
  const send = (/** @type {string} */ method) =>
    api(`leagues/${id}/invite`, { method }).then(() => showScreen());
  const revoke = async () => {
    const action = t("leagues.revoke");
    if (
      await confirmDialog({
        title: action,
        message: t("leagues.revoke_warning"),
        action,
        danger: true,
      })
    )
      await send("DELETE");
  };
  const button = (
    /** @type {string} */ name,
    /** @type {string} */ look,
    /** @type {() => unknown} */ act,
  ) =>
    h(
      "button",
      { class: `button ${look}`, id: "invite-switch", onclick: attempt(act) },
      t(`leagues.${name}`),
    );
  const content = invite
    ? linkBox(t("leagues.invite_link"), `join/${invite}`, t("leagues.invite_hint"), [
        button("revoke", "quiet", revoke),
      ])
    : [
        h("p", { class: "muted" }, t("leagues.no_invite")),
        button("new_invite", "primary", () => send("POST")),
      ];
  return section(t("leagues.invite"), content);
}
