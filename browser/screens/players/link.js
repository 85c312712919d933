// `#/link/CODE`: signing this device in by a code from another. It waits for a press, so that
// merely opening someone's link changes nothing.

import { field } from "../lib/controls.js";
import { h, loadStyle } from "../lib/dom.js";
import { loadText, t } from "../lib/text.js";
import { codeInput, form } from "./account/form.js";
import { signIn } from "./account/sign-in.js";

/** @type {import("../lib/types.js").Screen} */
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
