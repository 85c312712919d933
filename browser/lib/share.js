// Handing text to someone else, also on a plain-http address, where browsers offer neither the
// share sheet nor the clipboard API.

import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { t } from "./text.js";
import { toast } from "./toast.js";

/** Whether this page's address leads nowhere on any other device. */
export const onLoopback = /^(localhost|127\..*|\[::1\])$/.test(location.hostname);

export const canShare = "share" in navigator;

/**
 * Opens the system's share sheet, or copies where there is none.
 * @param {string} text
 */
export async function shareText(text) {
  try {
    await navigator.share({ text });
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) await copyText(text);
  }
}

/**
 * Copies text and says so. If the browser will not, shows it selected.
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelection(text)) return showSelected(text);
  }
  return toast(t("core.copied"));
}

/** @param {string} text */
function copyBySelection(text) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const area = h("textarea", { class: "unseen", readonly: true }, text);
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(area);
  area.focus();
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  focused.focus();
  return copied;
}

/** @param {string} text */
async function showSelected(text) {
  const title = t("core.copy_by_hand");
  const area = h("textarea", { readonly: true, rows: 8, "aria-label": title }, text);
  await openDialog({ title, content: area, kind: "small" });
  area.focus();
  area.select();
}
