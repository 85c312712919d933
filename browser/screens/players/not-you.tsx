// Says whose name is about to be used, since the device may have changed hands.

import { api } from "../../lib/api.ts";
import { isolate, t } from "../../lib/text.ts";
import { useResource } from "../../ui/resource.tsx";
import { hasUnsentMoves, whoAddress } from "./switching.ts";

/** A guest with no name is mentioned only if they, or somebody else, have played here. */
export function NotYou({ name }: { name: string | null }) {
  const here = useResource(async () => (name ? null : api("GET /sessions")), [name]).value;
  const hasPlayed = here?.current?.games || hasUnsentMoves(here?.current?.id);
  if (!name && !hasPlayed && !here?.set_aside.length) return null;
  return (
    <p class="hint not-you">
      {name ? t("account.playing_as", { name: isolate(name) }) : t("account.playing_as_guest")}{" "}
      <NotYouLink />
    </p>
  );
}

export function NotYouLink() {
  return <a href={whoAddress()}>{t("account.not_you")}</a>;
}
