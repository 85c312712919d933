import { t } from "../../lib/text.ts";
import { Page } from "../../ui/page.tsx";
import { LinkButton } from "../../ui/parts.tsx";

/** Says why a league or an invite cannot be opened, and where to go instead. */
export function DeadEnd({ reason }: { reason: "gone" | "revoked_invite" | "dead_invite" }) {
  return (
    <Page title={t(`leagues.${reason}`)}>
      <p role="alert">{t(`leagues.${reason}_hint`)}</p>
      <div class="actions">
        <LinkButton to="leagues" label={t("leagues.yours")} look="primary" />
        <LinkButton to="games" label={t("core.games")} />
      </div>
    </Page>
  );
}
