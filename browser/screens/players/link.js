// `#/link/CODE`: signing this device in by a code from another. It waits for a press, so that
// merely opening someone's link changes nothing.

import { field } from "../../legacy/controls.js";
import { h } from "../../lib/dom.ts";
import { loadStyle } from "../../legacy/adapter.js";
import { t } from "../../lib/text.ts";
import { loadText } from "../../legacy/adapter.js";
import { codeInput, form } from "../../legacy/form.js";
import { signIn } from "./sign-in.js";

/** @type {import("../../lib/types.js").Screen} */
export default async function link({ arg }) {
  await Promise.all([loadText("account"), loadStyle("screens/account.css")]);
  const code = codeInput(arg, "XXXXX-XXXXX");
  const submit = () =>
    signIn("sessions/link", { code: code.value }, () => location.replace("#/account"));
  const entry = form({ action: t("account.redeem.title"), submit }, [
    h("p", {}, t(arg ? "account.redeem.caution" : "account.redeem.how")),
    field(t("account.redeem.code"), code),
  ]);
  return { title: t("account.redeem.title"), content: h("div", { class: "card account" }, entry) };
}
