// Signing in, by password or by code, and asking what becomes of the guest who was here.

import { api, getVisitor } from "../../lib/api.ts";
import { hasCode, type Problem } from "../../lib/errors.ts";
import { setPlayer } from "../../lib/player.ts";
import { isolate, t } from "../../lib/text.ts";
import { toast } from "../../lib/toast.ts";
import { forgetLastGame } from "../../shell/bar.ts";
import { go } from "../../shell/router.ts";
import { ActionButton, Form } from "../../ui/action.tsx";
import { Dialog, openDialog } from "../../ui/dialog.tsx";
import { TextField, VERBATIM } from "../../ui/fields.tsx";
import { useField } from "../../ui/hooks.ts";
import { LinkButton, Section } from "../../ui/parts.tsx";
import { PasswordField, sayWait } from "./fields.tsx";

/** For a player who is known here by another device. Both ways in lead back to this screen. */
export function Returning({ next = location.hash.slice(2) }) {
  const here = new URLSearchParams({ next });
  return (
    <Section title={t("account.returning")} kind="account">
      <p class="muted">{t("account.returning_hint")}</p>
      <div class="actions">
        <ActionButton run={() => openDialog(() => <SignIn next={next} />)}>
          {t("account.sign_in")}
        </ActionButton>
        <LinkButton to={`link?${here}`} label={t("account.enter_code")} />
      </div>
    </Section>
  );
}

function SignIn({ next }: { next: string }) {
  const name = useField("");
  const password = useField("");
  const body = { name: name.value, password: password.value };
  const submit = () =>
    signIn(
      (merge, player) => api("POST /sessions", { body: { ...body, merge }, player }),
      () => go(next, { replace: true }),
    );
  return (
    <Dialog title={t("account.sign_in")} kind="small">
      <Form label={t("account.sign_in")} submit={submit} part="account">
        <TextField
          label={t("account.name")}
          {...name}
          required
          autofocus
          autocomplete="username"
          {...VERBATIM}
        />
        <PasswordField label={t("account.password")} hint={t("account.forgotten")} {...password} />
      </Form>
    </Dialog>
  );
}

/** `goOn` is not called if the player backs out of the question about the guest. */
export async function signIn(
  send: (merge: boolean | undefined, player: string | null) => Promise<{ player: string }>,
  goOn: () => unknown,
) {
  // Signing in is the same whoever was here, and the question is about the guest who is here now.
  const { player } = await getVisitor();
  try {
    setPlayer((await send(undefined, player)).player);
  } catch (error) {
    if (!hasCode(error, "merge_undecided")) return sayWait(error);
    const merge = await openDialog<boolean>((close) => (
      <MergeQuestion facts={error.problem} answer={close} />
    ));
    if (merge === undefined) return;
    setPlayer((await send(merge, player)).player);
  }
  forgetLastGame();
  goOn();
  toast(t("account.signed_in"));
}

/** Neither answer is the default, since a wrong merge cannot be undone. */
function MergeQuestion({ facts, answer }: { facts: Problem; answer(merge: boolean): void }) {
  const { games, guest, account } = facts;
  const merged = account
    ? t("account.merge.into", { account: isolate(`${account}`) })
    : t("account.merge.into_guest");
  return (
    <Dialog title={t("account.merge.title")} question>
      <p>{t("account.merge.about")}</p>
      <p class="card card-head guest">
        <b>
          <bdi>{`${guest ?? t("account.guest")}`}</bdi>
        </b>
        {t("account.merge.games", { count: games })}
      </p>
      <button class="choice" onClick={() => answer(true)}>
        <b>{t("account.merge.merge")}</b>
        <span class="hint">{`${merged} ${t("account.merge.loss")}`}</span>
      </button>
      <button class="choice" onClick={() => answer(false)}>
        <b>{t("account.merge.apart")}</b>
        <span class="hint">{t("account.merge.kept")}</span>
      </button>
    </Dialog>
  );
}
