/** @import {Child} from "../lib/dom.ts" */
import { h, iconButton } from "../lib/dom.ts";
import { loadScreenFiles } from "../shell/files.ts";
import { t } from "../lib/text.ts";

const CROSS = "M6 6l12 12M18 6L6 18";
const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex]";

/**
 * Opens a modal dialog. Focus starts on its close button, stays inside, and goes back afterwards.
 * Escape, a click outside and leaving the screen all close it.
 * @param {{title: string, content: Child, actions?: Child, kind?: string}} options `actions` stay
 *   in sight under the content, and `kind` is a class name.
 */
export async function openDialog({ title, content, actions, kind }) {
  await loadScreenFiles();
  const close = iconButton(t("core.close"), CROSS, () => dialog.close());
  close.autofocus = true;
  const opener = document.activeElement;
  const onclose = () => {
    dialog.remove();
    // The browser gives focus back, unless the opener has been redrawn meanwhile.
    if (opener?.id && !opener.isConnected) document.getElementById(opener.id)?.focus();
  };
  const dialog = h(
    "dialog",
    { class: kind, "aria-label": title, onkeydown: trapTab, onclose },
    h("div", { class: "dialog-head" }, h("h2", {}, title), close),
    h("div", { class: "dialog-body stack" }, content),
    actions && h("div", { class: "dialog-foot" }, actions),
    h("div", { class: "toasts", role: "status" }),
  );
  closeOnBackdrop(dialog);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Names an open dialog again, after a change of language.
 * @param {HTMLDialogElement} dialog
 * @param {string} title
 */
export function retitle(dialog, title) {
  dialog.setAttribute("aria-label", title);
  dialog.querySelector("h2")?.replaceChildren(title);
  for (const name of ["aria-label", "title"])
    dialog.querySelector("button")?.setAttribute(name, t("core.close"));
}

/**
 * Asks before something that cannot be undone.
 * @param {{title: string, message: Child, action: string, danger?: boolean}} options
 * @returns {Promise<boolean>}
 */
export async function confirmDialog({ title, message, action, danger = false }) {
  const cancel = h("button", { class: "button", onclick: () => dialog.close() }, t("core.cancel"));
  const kind = `button ${danger ? "danger" : "primary"}`;
  const accept = h("button", { class: kind, onclick: () => dialog.close("yes") }, action);
  const dialog = await openDialog({
    title,
    content: h("p", {}, message),
    actions: [cancel, accept],
    kind: "small",
  });
  await new Promise((closed) => dialog.addEventListener("close", closed));
  return dialog.returnValue === "yes";
}

/**
 * A press that began inside, such as selecting text, may end on the backdrop without closing.
 * @param {HTMLDialogElement} dialog
 */
function closeOnBackdrop(dialog) {
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => (pressedOutside = event.target === dialog));
  dialog.addEventListener("click", (event) => {
    if (pressedOutside && event.target === dialog) dialog.close();
  });
}

/**
 * A modal dialog by itself lets Tab wander off into the browser's toolbar.
 * @param {KeyboardEvent} event
 */
function trapTab(event) {
  if (event.key !== "Tab") return;
  const dialog = /** @type {HTMLElement} */ (event.currentTarget);
  const stops = /** @type {HTMLElement[]} */ ([...dialog.querySelectorAll(FOCUSABLE)]).filter(
    isTabStop,
  );
  if (event.shiftKey) stops.reverse();
  if (document.activeElement !== stops.at(-1)) return;
  event.preventDefault();
  stops[0].focus();
}

/** @param {HTMLElement} element */
function isTabStop(element) {
  const skipped = element.matches(":disabled, [type=radio]:not(:checked)");
  return element.tabIndex >= 0 && !skipped && element.getClientRects().length > 0;
}
