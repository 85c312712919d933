// Over a challenge's empty board: whose name its results will bear. It goes at the first key or tap.

import { api } from "../../lib/api.ts";
import { find, h } from "../../lib/dom.ts";
import { isolate, t } from "../../lib/text.ts";
import { loadScreenFiles } from "../../shell/files.ts";
import { whoAddress } from "./switching.ts";

export default async function sayWhoPlays(signal: AbortSignal): Promise<void> {
  const note = h("p.toast.not-you");
  let over = false;
  const dismiss = ({ target }: Event) => {
    if (target instanceof Node && note.contains(target)) return;
    over = true;
    note.remove();
  };
  addEventListener("keydown", (event) => event.key === "Tab" || dismiss(event), { signal });
  addEventListener("pointerdown", dismiss, { signal });
  signal.addEventListener("abort", dismiss);
  const { name } = await api("GET /me");
  if (!name) return;
  await loadScreenFiles();
  if (over || signal.aborted) return;
  const link = h("a", { href: whoAddress() }, t("account.not_you"));
  note.append(t("account.playing_as", { name: isolate(name) }), " ", link);
  find("body > .toasts").append(note);
}
