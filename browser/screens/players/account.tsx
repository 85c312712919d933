// `#/account`: the player's name, password, devices and data.

import { useState } from "preact/hooks";
import { api, apiAddress } from "../../lib/api.ts";
import { t } from "../../lib/text.ts";
import { ActionButton, Form } from "../../ui/action.tsx";
import { Dialog, openDialog } from "../../ui/dialog.tsx";
import { LoadedPage, Page } from "../../ui/page.tsx";
import { Section } from "../../ui/parts.tsx";
import { useResource } from "../../ui/resource.tsx";
import { DevicesCard, leave } from "./devices.tsx";
import { PasswordField, sayNotCurrent } from "./fields.tsx";
import { ProfileCard } from "./profile.tsx";
import { Returning } from "./sign-in.tsx";

export default function Account() {
  const account = useResource(() => Promise.all([api("GET /me"), api("GET /me/devices")]), []);
  const { refresh } = account;
  return (
    <LoadedPage resource={account}>
      {([profile, { devices }]) => (
        <Page title={t("account.title")}>
          <ProfileCard profile={profile} refresh={refresh} />
          {!profile.has_password && <Returning />}
          <DevicesCard devices={devices} hasPassword={profile.has_password} refresh={refresh} />
          <DataCard hasPassword={profile.has_password} />
        </Page>
      )}
    </LoadedPage>
  );
}

function DataCard({ hasPassword }: { hasPassword: boolean }) {
  const askToDelete = () => openDialog(() => <Deletion hasPassword={hasPassword} />);
  return (
    <Section title={t("account.data")} kind="account">
      <p class="muted">{t("account.data_hint")}</p>
      <div class="actions">
        <a class="button" href={apiAddress("GET /me/export")} download="">
          {t("account.export")}
        </a>
        <ActionButton look="danger" run={askToDelete}>
          {t("account.delete")}
        </ActionButton>
      </div>
    </Section>
  );
}

function Deletion({ hasPassword }: { hasPassword: boolean }) {
  const [password, setPassword] = useState("");
  const submit = async () => {
    await api("POST /me/delete", { body: hasPassword ? { password } : {} }).catch(sayNotCurrent);
    leave(t("account.deleted"));
  };
  return (
    <Dialog title={t("account.delete")} kind="small" question>
      <Form label={t("account.delete_for_good")} look="danger" submit={submit} part="account">
        <p>{t("account.delete_warning")}</p>
        {hasPassword && (
          <PasswordField
            label={t("account.current_password")}
            value={password}
            onChange={setPassword}
          />
        )}
      </Form>
    </Dialog>
  );
}
