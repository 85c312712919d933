// The player's name and password.

/** @import {Profile} from "./types.js" */
import { explain } from "../../lib/errors.ts";
import { api } from "../../legacy/adapter.js";
import { field, toggle } from "../../legacy/controls.js";
import { openDialog } from "../../legacy/dialog.js";
import { h, icon } from "../../lib/dom.ts";
import { t } from "../../lib/text.ts";
import { toast } from "../../lib/toast.ts";
import { showScreen } from "../../shell/router.ts";
import { form, Mistake, passwordField, VERBATIM } from "../../legacy/form.js";

const LONGEST_NAME = 24;
const SHORTEST_PASSWORD = 8;
const PERSON = "M12 4a4 4 0 100 8 4 4 0 000-8M5 21c0-8 14-8 14 0";

/** @param {Profile} profile */
export function identity({ name, has_password }) {
  const initial = name?.match(/[\p{L}\p{N}]\p{M}*/u)?.[0];
  const status = has_password ? "account.status.safe" : "account.status.guest";
  return h(
    "div",
    { class: "identity" },
    h("span", { class: "avatar", "aria-hidden": true }, initial ?? icon(PERSON)),
    h(
      "div",
      {},
      h("h2", {}, h("bdi", {}, name ?? t("account.guest"))),
      h("p", { class: "hint" }, t(status)),
    ),
  );
}

/** @param {Profile} profile */
export function nameForm({ name }) {
  const input = h("input", {
    value: name,
    required: true,
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    ...VERBATIM,
  });
  const submit = async () => {
    await api("me", { method: "PATCH", body: { name: input.value } });
    await showScreen();
    toast(t("account.saved"));
  };
  return form({ action: t("account.save_name"), submit }, [
    field(t("account.name"), input, t("account.name_hint")),
  ]);
}

/** @param {Profile} profile */
export async function openRename(profile) {
  const content = nameForm(profile);
  await openDialog({ title: t("account.change_name"), content, kind: "small" });
  content.querySelector("input")?.select();
}

/** @param {Profile} profile */
export function listing(profile) {
  // One at a time, so that two quick flicks reach the server in their order.
  let sending = Promise.resolve();
  const send = async (/** @type {boolean} */ listed) => {
    try {
      profile = await api("me", { method: "PATCH", body: { listed } });
      toast(t("account.saved"));
    } catch (error) {
      /** @type {HTMLInputElement} */ (element.querySelector("input")).checked = profile.listed;
      toast(explain(error, "account"));
    }
  };
  const onChange = (/** @type {boolean} */ listed) => (sending = sending.then(() => send(listed)));
  const element = toggle(t("account.listed"), profile.listed, onChange, t("account.listed_hint"));
  return element;
}

/** @param {Profile} profile */
export async function openPassword({ name, has_password }) {
  const old = has_password ? currentPassword() : null;
  const chosen = passwordField(
    t("account.new_password"),
    { autocomplete: "new-password", minlength: SHORTEST_PASSWORD },
    t(has_password ? "account.change_hint" : "account.password_hint", {
      shortest: SHORTEST_PASSWORD,
    }),
  );
  const submit = async () => {
    const body = { password: chosen.input.value, old_password: old?.input.value };
    await api("me/password", { method: "PUT", body }).catch(aboutOwnPassword);
    await showScreen();
    toast(t("account.saved"));
  };
  // Password managers file the password under this.
  const username = h("input", { hidden: true, autocomplete: "username", value: name });
  const content = form({ action: t("account.save_password"), submit }, [
    username,
    old?.element,
    chosen.element,
  ]);
  const title = t(has_password ? "account.change_password" : "account.set_password");
  await openDialog({ title, content, kind: "small" });
  (old ?? chosen).input.focus();
}

export function currentPassword() {
  return passwordField(t("account.current_password"), { autocomplete: "current-password" });
}

/**
 * The usual text also doubts the name, which was not typed here.
 * @param {import("../../lib/api.ts").ApiError} error
 */
export function aboutOwnPassword(error) {
  throw error.code === "wrong_password" ? new Mistake(t("account.not_current")) : error;
}
