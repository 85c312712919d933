// What a screen says when it has lost its room, for a while or for good.

import { t } from "../../../lib/text.ts";
import { Page } from "../../../ui/page.tsx";
import { LinkButton } from "../../../ui/parts.tsx";
import type { Live } from "../live/hooks.ts";

export function CutOff({ live }: Live) {
  return (
    <p class="notice cut-off" role="status">
      {live.state === "cut_off" && t("rooms.cut_off")}
    </p>
  );
}

export function Gone() {
  return (
    <Page title={t("rooms.gone.title")} kind="room-page">
      <p role="alert">{t("rooms.gone")}</p>
      <LinkButton to="room" label={t("rooms.another")} look="primary" />
    </Page>
  );
}
