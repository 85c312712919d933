// The player's name and password, and whether they are listed.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../lib/api.ts";
import { t } from "../../lib/text.ts";
import { toast } from "../../lib/toast.ts";
import type { Profile } from "../../lib/types.ts";
import { ActionButton, ActionError, Form, useAction } from "../../ui/action.tsx";
import { Dialog, openDialog } from "../../ui/dialog.tsx";
import { TextField, Toggle, VERBATIM } from "../../ui/fields.tsx";
import { useField } from "../../ui/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import type { Refresh } from "../../ui/resource.tsx";
import { PasswordField, sayNotCurrent } from "./fields.tsx";
import { NotYouLink } from "./not-you.tsx";

export const LONGEST_NAME = 24;
export const SHORTEST_PASSWORD = 8;
const PERSON = "M12 4a4 4 0 100 8 4 4 0 000-8M5 21c0-8 14-8 14 0";

interface Props {
  profile: Profile;
  onSaved(): unknown;
}

export function ProfileCard({ profile, refresh }: { profile: Profile; refresh: Refresh }) {
  const { name, has_password } = profile;
  const onSaved = async () => {
    await refresh();
    toast(t("account.saved"));
  };
  const editor = (title: string, Editor: (props: Props) => ComponentChildren, look?: string) => {
    const edit = async () => {
      const saved = await openDialog<boolean>((close) => (
        <Dialog title={title} kind="small">
          <Editor profile={profile} onSaved={() => close(true)} />
        </Dialog>
      ));
      // A player who gave up may have been refused for a change made in another tab.
      await (saved ? onSaved() : refresh({ quietly: true }));
    };
    return (
      <ActionButton look={look} run={edit}>
        {title}
      </ActionButton>
    );
  };
  return (
    <section class="card stack account">
      <div class="identity">
        <span class="avatar" aria-hidden="true">
          {name?.match(/[\p{L}\p{N}]\p{M}*/u)?.[0] ?? <Icon path={PERSON} />}
        </span>
        <div>
          <h2>
            <bdi>{name ?? t("account.guest")}</bdi>
          </h2>
          <p class="hint not-you">
            {t(has_password ? "account.status.safe" : "account.status.guest")} <NotYouLink />
          </p>
        </div>
      </div>
      {name ? (
        <>
          <div class="actions">
            {has_password
              ? editor(t("account.change_password"), PasswordForm)
              : editor(t("account.set_password"), PasswordForm, "primary")}
            {editor(t("account.change_name"), NameForm)}
          </div>
          <hr />
          <Listing profile={profile} onSaved={onSaved} />
        </>
      ) : (
        <NameForm profile={profile} onSaved={onSaved} />
      )}
    </section>
  );
}

function NameForm({ profile, onSaved }: Props) {
  const name = useField(profile.name ?? "");
  const submit = () => api("PATCH /me", { body: { name: name.value } }).then(onSaved);
  return (
    <Form label={t("account.save_name")} submit={submit} part="account">
      <TextField
        label={t("account.name")}
        hint={t("account.name_hint")}
        {...name}
        required
        maxLength={LONGEST_NAME}
        autocomplete="nickname"
        autofocus={!!profile.name}
        onFocus={(event) => name.value === profile.name && event.currentTarget.select()}
        {...VERBATIM}
      />
    </Form>
  );
}

function PasswordForm({ profile: { name, has_password }, onSaved }: Props) {
  const old = useField("");
  const password = useField("");
  const body = { password: password.value, old_password: has_password ? old.value : undefined };
  const submit = () => api("PUT /me/password", { body }).then(onSaved, sayNotCurrent);
  const hint = has_password ? "account.change_hint" : "account.password_hint";
  return (
    <Form label={t("account.save_password")} submit={submit} part="account">
      {/* Password managers file the password under this. */}
      <input hidden autocomplete="username" value={name ?? ""} />
      {has_password && <PasswordField label={t("account.current_password")} {...old} autofocus />}
      <PasswordField
        label={t("account.new_password")}
        hint={t(hint, { shortest: SHORTEST_PASSWORD })}
        {...password}
        minLength={SHORTEST_PASSWORD}
        autocomplete="new-password"
        autofocus={!has_password}
      />
    </Form>
  );
}

function Listing({ profile, onSaved }: Props) {
  const [asked, setAsked] = useState(profile.listed);
  const save = useAction((listed: boolean) => {
    setAsked(listed);
    return api("PATCH /me", { body: { listed } }).then(onSaved);
  }, "account");
  return (
    <>
      <Toggle
        label={t("account.listed")}
        hint={t("account.listed_hint")}
        value={save.busy ? asked : profile.listed}
        onChange={save.run}
      />
      <ActionError action={save} />
    </>
  );
}
