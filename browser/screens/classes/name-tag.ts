// The pupil's name, in sight on every screen. Drawn by hand, since the board has no Preact.

import { fill, find, h } from "../../lib/dom.ts";
import { t } from "../../lib/text.ts";
import { go } from "../../shell/router.ts";
import { namesRoute } from "./machine.ts";
import { signOut } from "./signing.ts";

const tag = h("aside.name-tag");

export const hasNameTag = () => tag.isConnected;

export function showNameTag(name: string): void {
  const onclick = () => signOut().then(() => go(namesRoute()));
  tag.setAttribute("aria-label", t("classes.signed_in_as"));
  fill(tag, h("bdi", name), h("button.button.small", { onclick }, t("account.not_you")));
  find(".bar").after(tag);
  document.body.classList.add("has-name-tag");
}

export function hideNameTag(): void {
  tag.remove();
  document.body.classList.remove("has-name-tag");
}
