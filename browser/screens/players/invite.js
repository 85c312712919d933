// `#/invite/CODE?next=ROUTE`: the door of an invite-only server.

import { isKnown } from "../../lib/api.ts";
import { api } from "../../legacy/adapter.js";
import { field } from "../../legacy/controls.js";
import { h } from "../../lib/dom.ts";
import { loadStyle } from "../../legacy/adapter.js";
import { t } from "../../lib/text.ts";
import { loadText } from "../../legacy/adapter.js";
import { codeInput, form } from "../../legacy/form.js";
import { waysIn } from "./sign-in.js";

/** @type {import("../../lib/types.js").Screen} */
export default async function invite({ arg, query }) {
  const goOn = () => location.replace(`#/${query.get("next") ?? ""}`);
  const [known] = await Promise.all([
    isKnown(),
    loadText("account"),
    loadStyle("screens/account.css"),
  ]);
  if (known) return goOn();

  const code = codeInput(arg, "XXXXX-XXXXX-XXXXX");
  const submit = async () => {
    // Another tab may have come in meanwhile, and a second guest would take that one's place.
    if (!(await isKnown())) await api("players", { body: { invite: code.value.trim() } });
    goOn();
  };
  const entry = form({ action: t("account.invite.action"), submit }, [
    h("p", {}, t(arg ? "account.invite.ready" : "account.invite.how")),
    field(t("account.invite.code"), code),
  ]);
  const returning = [
    h("h2", {}, t("account.returning")),
    h("p", { class: "muted" }, t("account.returning_hint")),
    waysIn(goOn),
  ];
  return {
    title: t("account.invite.title"),
    content: [
      h("div", { class: "card account" }, entry),
      h("section", { class: "card stack account" }, returning),
    ],
  };
}
