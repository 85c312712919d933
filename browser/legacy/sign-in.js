// Signing in, by password or by code, and asking what becomes of the guest who was here.

import { ApiError } from "../lib/errors.ts";
import { api } from "./adapter.js";
import { field } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "../lib/dom.ts";
import { t } from "../lib/text.ts";
import { toast } from "../lib/toast.ts";
import { form, passwordField, VERBATIM } from "./form.js";

/**
 * Two buttons, for a player who is known here by another device.
 * @param {() => unknown} onSignedIn
 */
export function waysIn(onSignedIn) {
  const onclick = () => openSignIn(onSignedIn);
  return h(
    "div",
    { class: "actions" },
    h("button", { class: "button", onclick }, t("account.sign_in")),
    h("a", { class: "button", href: "#/link" }, t("account.enter_code")),
  );
}

/** @param {() => unknown} onSignedIn */
async function openSignIn(onSignedIn) {
  const name = h("input", { required: true, autocomplete: "username", ...VERBATIM });
  const password = passwordField(
    t("account.password"),
    { autocomplete: "current-password" },
    t("account.forgotten"),
  );
  const submit = () =>
    signIn("sessions", { name: name.value, password: password.input.value }, onSignedIn);
  const content = form({ action: t("account.sign_in"), submit }, [
    field(t("account.name"), name),
    password.element,
  ]);
  await openDialog({ title: t("account.sign_in"), content, kind: "small" });
  name.focus();
}

/**
 * @param {string} path
 * @param {object} proof
 * @param {() => unknown} onSignedIn Not called if the player backs out.
 */
export async function signIn(path, proof, onSignedIn) {
  try {
    await api(path, { body: proof });
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "merge_undecided")) throw error;
    const answer = await askAboutGuest(error.problem);
    if (!answer) return;
    await api(path, { body: { ...proof, merge: answer === "merge" } });
  }
  await onSignedIn();
  toast(t("account.signed_in"));
}

/**
 * Neither answer is the default, since a wrong merge cannot be undone.
 * @param {Record<string, any>} facts
 */
async function askAboutGuest({ games, guest, account }) {
  const choice = (/** @type {string} */ answer, /** @type {string} */ consequence) =>
    h(
      "button",
      { class: "choice", onclick: () => dialog.close(answer) },
      h("b", {}, t(`account.merge.${answer}`)),
      h("span", { class: "hint" }, consequence),
    );
  const facts = {
    who: guest ?? t("account.guest"),
    games: t("account.merge.games", { count: games }),
  };
  const content = [
    h("p", {}, t("account.merge.about")),
    h("p", { class: "card guest" }, h("b", {}, h("bdi", {}, facts.who)), facts.games),
    choice("merge", account ? t("account.merge.into", { account }) : t("account.merge.into_guest")),
    choice("apart", t("account.merge.kept")),
  ];
  const dialog = await openDialog({ title: t("account.merge.title"), content });
  await new Promise((closed) => dialog.addEventListener("close", closed));
  return dialog.returnValue;
}
