// Showing a code, and a QR of its link, until another device has used it.

/** @import {Device, LinkOffer} from "./types.js" */
import { api } from "../../legacy/adapter.js";
import { attempt } from "../../legacy/controls.js";
import { openDialog } from "../../legacy/dialog.js";
import { fill, h } from "../../lib/dom.ts";
import { copyText, onLoopback } from "../../ui/share.tsx";
import { t } from "../../lib/text.ts";
import { toast } from "../../lib/toast.ts";
import { showScreen } from "../../shell/router.ts";

const POLL_MS = 2000;
const QUIET_ZONE = 4;

/** @returns {Promise<string[]>} */
async function deviceIds() {
  return (await api("me/devices")).devices.map((/** @type {Device} */ { id }) => id);
}

export async function offerLink() {
  const known = await deviceIds();
  const sheet = h("div", { class: "stack link-offer" });
  const timeLeft = h("p", { class: "hint" });
  let expiry = 0;

  const renew = async () => {
    /** @type {LinkOffer} */
    const offer = await api("me/link-code", { method: "POST" });
    expiry = Date.now() + offer.seconds_left * 1000;
    fill(sheet, describe(offer, timeLeft));
    countDown();
  };
  const countDown = () => {
    const count = Math.ceil((expiry - Date.now()) / 60_000);
    timeLeft.textContent = t("account.link.time_left", { count });
    if (count > 0 || !sheet.contains(timeLeft)) return;
    const again = h(
      "button",
      { class: "button primary", onclick: attempt(renew) },
      t("account.link.again"),
    );
    fill(sheet, h("p", { role: "status" }, t("account.link.expired")), again);
  };
  const watch = async () => {
    if (!sheet.contains(timeLeft)) return;
    countDown();
    const ids = await deviceIds().catch(() => known);
    if (!dialog.open || ids.every((id) => known.includes(id))) return;
    await showScreen();
    toast(t("account.link.done"));
  };

  await renew();
  const dialog = await openDialog({
    title: t("account.link.title"),
    content: sheet,
    kind: "small",
  });
  const timer = setInterval(watch, POLL_MS);
  dialog.addEventListener("close", () => clearInterval(timer));
}

/**
 * @param {LinkOffer} offer
 * @param {HTMLElement} timeLeft
 */
function describe({ code, url, qr }, timeLeft) {
  const copy = () => copyText(new URL(url, location.href).href);
  return [
    h("p", {}, t("account.link.how")),
    qrCode(qr),
    h("p", { class: "link-code", translate: "no" }, code),
    timeLeft,
    onLoopback && h("p", { class: "hint" }, t("account.link.loopback")),
    h("button", { class: "button", onclick: copy }, t("account.link.copy")),
  ];
}

/**
 * Black on white in every theme, for the camera's sake.
 * @param {string[]} rows
 */
function qrCode(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const canvas = h("canvas", {
    width: size,
    height: size,
    role: "img",
    "aria-label": t("account.link.qr"),
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "white";
  pen.fillRect(0, 0, size, size);
  pen.fillStyle = "black";
  rows.forEach((row, y) => {
    for (const { index: x } of row.matchAll(/1/g))
      pen.fillRect(x + QUIET_ZONE, y + QUIET_ZONE, 1, 1);
  });
  return canvas;
}
