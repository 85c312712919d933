// `#/account`: the player's name, password, devices and data.

/** @import {Leaf} from "../../lib/dom.ts" */
/** @import {Device, Profile} from "./types.js" */
import { api } from "../../legacy/adapter.js";
import { attempt } from "../../legacy/controls.js";
import { h } from "../../lib/dom.ts";
import { loadStyle } from "../../legacy/adapter.js";
import { t } from "../../lib/text.ts";
import { loadText } from "../../legacy/adapter.js";
import { showScreen } from "../../shell/router.ts";
import { deviceList, openDeletion, signOutEverywhere } from "./leaving.js";
import { offerLink } from "./link-offer.js";
import { identity, listing, nameForm, openPassword, openRename } from "./profile.js";
import { waysIn } from "./sign-in.js";

/** @type {import("../../lib/types.js").Screen} */
export default async function account() {
  const [profile, { devices }] = await Promise.all([
    api("me"),
    api("me/devices"),
    loadText("account"),
    loadStyle("screens/account.css"),
  ]);
  const returning = card("returning", muted("returning_hint"), waysIn(showScreen));
  return {
    title: t("account.title"),
    content: [
      profileCard(profile),
      ...(profile.has_password ? [] : [returning]),
      devicesCard(profile, devices),
      dataCard(profile),
    ],
  };
}

/** @param {Profile} profile */
function profileCard(profile) {
  if (!profile.name)
    return h("section", { class: "card stack account" }, identity(profile), nameForm(profile));
  const password = profile.has_password
    ? button("change_password", () => openPassword(profile))
    : button("set_password", () => openPassword(profile), "primary");
  const changes = actions(
    password,
    button("change_name", () => openRename(profile)),
  );
  return h(
    "section",
    { class: "card stack account" },
    identity(profile),
    changes,
    h("hr"),
    listing(profile),
  );
}

/**
 * @param {Profile} profile
 * @param {Device[]} devices
 */
function devicesCard(profile, devices) {
  const everywhere = profile.has_password && devices.length > 1;
  return card(
    "devices",
    deviceList(devices, profile),
    actions(
      button("link.title", offerLink),
      everywhere && button("sign_out_all", signOutEverywhere),
    ),
  );
}

/** @param {Profile} profile */
function dataCard(profile) {
  const download = h(
    "a",
    { class: "button", href: "api/v1/me/export", download: true },
    t("account.export"),
  );
  return card(
    "data",
    muted("data_hint"),
    actions(
      download,
      button("delete", () => openDeletion(profile), "danger"),
    ),
  );
}

/**
 * @param {string} title
 * @param {Leaf[]} content
 */
function card(title, ...content) {
  return h("section", { class: "card stack account" }, h("h2", {}, t(`account.${title}`)), content);
}

/** @param {string} key */
function muted(key) {
  return h("p", { class: "muted" }, t(`account.${key}`));
}

/** @param {Leaf[]} buttons */
function actions(...buttons) {
  return h("div", { class: "actions" }, buttons);
}

/**
 * @param {string} label
 * @param {() => unknown} action
 */
function button(label, action, look = "") {
  return h(
    "button",
    { class: `button ${look}`, onclick: attempt(action, "account") },
    t(`account.${label}`),
  );
}
