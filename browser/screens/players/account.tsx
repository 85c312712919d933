// `#/account`: the player's name, password, devices and data.

import { eraseGames } from "../../game/outbox/erasing.ts";
import { api, apiAddress } from "../../lib/api.ts";
import { playerId } from "../../lib/player.ts";
import type { Answer } from "../../lib/routes.ts";
import { t } from "../../lib/text.ts";
import { ActionButton, Form } from "../../ui/action.tsx";
import { Dialog, openDialog } from "../../ui/dialog.tsx";
import { DownloadLink } from "../../ui/download-link.tsx";
import { useField } from "../../ui/hooks.ts";
import { Page, type ScreenProps } from "../../ui/page.tsx";
import { Section } from "../../ui/parts.tsx";
import { ClassLosses } from "../classes/class-losses.tsx";
import { eraseDrafts } from "../lists/stored-drafts.ts";
import { DevicesCard } from "./devices.tsx";
import { PasswordField, sayNotCurrent } from "./fields.tsx";
import { ProfileCard } from "./profile.tsx";
import { Returning } from "./sign-in.tsx";
import { leave } from "./switching.ts";

export const needs = () => ({ profile: api("GET /me"), devices: api("GET /me/devices") });

export default function Account({ profile, devices, refresh }: ScreenProps<typeof needs>) {
  const hasPassword = profile.has_password;
  const askToDelete = async () => {
    // Only someone with a password can be a teacher.
    const taught = hasPassword ? await api("GET /classes") : { classes: [] };
    return openDialog(() => <Deletion {...{ hasPassword, taught }} />);
  };
  return (
    <Page title={t("account.title")}>
      <ProfileCard profile={profile} refresh={refresh} />
      {!hasPassword && <Returning />}
      <DevicesCard {...devices} hasPassword={hasPassword} refresh={refresh} />
      <Section title={t("account.data")} kind="account">
        <p class="muted">{t("account.data_hint")}</p>
        <div class="actions">
          <DownloadLink class="button" href={apiAddress("GET /me/export")}>
            {t("account.export")}
          </DownloadLink>
          <ActionButton look="danger" run={askToDelete}>
            {t("account.delete")}
          </ActionButton>
        </div>
      </Section>
    </Page>
  );
}

function Deletion({
  hasPassword,
  taught,
}: {
  hasPassword: boolean;
  taught: Answer<"GET /classes">;
}) {
  const password = useField("");
  const submit = async () => {
    const body = hasPassword ? { password: password.value } : {};
    await api("POST /me/delete", { body }).catch(sayNotCurrent);
    eraseGames(playerId());
    eraseDrafts();
    leave(t("account.deleted"));
  };
  return (
    <Dialog title={t("account.delete")} kind="small" question>
      <Form label={t("account.delete_for_good")} look="danger" submit={submit} part="account">
        <ClassLosses {...taught} />
        <p>{t("account.delete_warning")}</p>
        {hasPassword && <PasswordField label={t("account.current_password")} {...password} />}
      </Form>
    </Dialog>
  );
}
