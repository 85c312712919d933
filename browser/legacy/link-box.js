import { field } from "./controls.js";
import { h } from "../lib/dom.ts";
import { canShare, copyText, onLoopback, shareText } from "../ui/share.tsx";
import { t } from "../lib/text.ts";

/** @param {string} route Such as "join/CODE". */
export function linkTo(route) {
  return new URL(`./#/${route}`, location.href).href;
}

/**
 * A link to hand to others.
 * @param {string} label
 * @param {string} route
 * @param {string} hint
 * @param {HTMLElement[]} [moreButtons]
 */
export function linkBox(label, route, hint, moreButtons = []) {
  const url = linkTo(route);
  const input = h("input", { readonly: true, value: url });
  input.addEventListener("focus", () => input.select());
  const button = (/** @type {string} */ name, /** @type {typeof copyText} */ send, look = "") =>
    h("button", { class: `button ${look}`, onclick: () => send(url) }, t(`scores.${name}`));
  const buttons = [button("copy", copyText, "primary"), canShare && button("share", shareText)];
  return h(
    "div",
    { class: "stack link-box" },
    field(label, input, hint),
    onLoopback && h("p", { class: "hint" }, t("scores.loopback")),
    h("div", { class: "actions" }, buttons, moreButtons),
  );
}
