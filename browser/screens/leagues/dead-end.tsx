import { t } from "../../lib/text.ts";
import { Page } from "../../ui/page.tsx";

/** Says why a league or an invite cannot be opened, and where to go instead. */
export function DeadEnd({ reason }: { reason: "gone" | "revoked_invite" | "dead_invite" }) {
  return (
    <Page title={t(`leagues.${reason}`)}>
      <p role="alert">{t(`leagues.${reason}_hint`)}</p>
      <div class="actions">
        <a class="button primary" href="#/leagues">
          {t("leagues.yours")}
        </a>
        <a class="button" href="#/games">
          {t("core.games")}
        </a>
      </div>
    </Page>
  );
}
