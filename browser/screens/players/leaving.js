// Signing out, and deleting the account.

/** @import {Device, Profile} from "./types.js" */
import { api } from "../../legacy/adapter.js";
import { attempt } from "../../legacy/controls.js";
import { confirmDialog, openDialog } from "../../legacy/dialog.js";
import { h } from "../../lib/dom.ts";
import { locale, t } from "../../lib/text.ts";
import { toast } from "../../lib/toast.ts";
import { showScreen } from "../../shell/router.ts";
import { form } from "../../legacy/form.js";
import { aboutOwnPassword, currentPassword } from "./profile.js";

/**
 * @param {Device[]} devices
 * @param {Profile} profile
 */
export function deviceList(devices, { has_password }) {
  const items = devices.map((device) => {
    const name = device.label ?? t("account.unknown_device");
    const date = new Date(device.last_played).toLocaleDateString(locale(), { dateStyle: "medium" });
    const note = device.current ? t("account.this_device") : t("account.last_played", { date });
    const leave = attempt(async () => {
      const message = t("account.sign_out_warning");
      const action = t("account.sign_out");
      const sure =
        has_password ||
        !device.current ||
        (await confirmDialog({ title: action, message, action }));
      if (sure) await signOut(`me/devices/${device.id}`);
    });
    const label = `${t("account.sign_out")}: ${name}, ${note}`;
    // With no password, the last device is the only way in.
    const button =
      (has_password || devices.length > 1) &&
      h(
        "button",
        { class: "button small", "aria-label": label, onclick: leave },
        t("account.sign_out"),
      );
    return h("li", {}, h("div", {}, h("b", {}, name), h("p", { class: "hint" }, note)), button);
  });
  return h("ul", { class: "list" }, items);
}

export async function signOutEverywhere() {
  const question = {
    title: t("account.sign_out_all"),
    message: t("account.sign_out_all_warning"),
    action: t("account.sign_out"),
  };
  if (await confirmDialog(question)) await signOut("me/devices");
}

/** @param {string} path */
async function signOut(path) {
  await api(path, { method: "DELETE" });
  await showScreen();
  toast(t("account.signed_out"));
}

/** @param {Profile} profile */
export function openDeletion({ has_password }) {
  const password = has_password ? currentPassword() : null;
  const submit = async () => {
    await api("me/delete", { body: { password: password?.input.value } }).catch(aboutOwnPassword);
    await showScreen();
    toast(t("account.deleted"));
  };
  const content = form({ action: t("account.delete_for_good"), look: "danger", submit }, [
    h("p", {}, t("account.delete_warning")),
    password?.element,
  ]);
  return openDialog({ title: t("account.delete"), content, kind: "small" });
}
