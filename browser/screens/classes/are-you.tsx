// What `#/who` shows where a pupil has the machine, or had it.

import { useLayoutEffect } from "preact/hooks";
import { api } from "../../lib/api.ts";
import { isolate, t } from "../../lib/text.ts";
import { go } from "../../shell/router.ts";
import { ActionButton } from "../../ui/action.tsx";
import { Page, Redirect } from "../../ui/page.tsx";
import { endSignIn, namesRoute, note, NOT_FOR_PUPILS } from "./machine.ts";
import { carryOnAs, signOut } from "./signing.ts";

interface Props {
  pupil: { id: string; name: string | null };
  next: string;
}

export function AreYou({ pupil, next }: Props) {
  const name = isolate(`${pupil.name}`);
  const deny = async () => {
    // Storage may have been cleared, and the next child needs the class.
    const own = await api("GET /me/class", { player: pupil.id }).catch(() => null);
    if (own) note({ code: own.code, title: own.title });
    await signOut(pupil.id);
    // A teacher's address goes on to their own sign-in.
    go(NOT_FOR_PUPILS.includes(next.split("/")[0]) ? next : namesRoute(), { replace: true });
  };
  return (
    <Page title={t("classes.are_you", { name })} kind="way-in">
      <div class="actions big-buttons">
        <ActionButton run={() => carryOnAs(pupil.id, next)}>
          {t("classes.i_am", { name })}
        </ActionButton>
        <ActionButton run={deny}>{t("classes.someone_else")}</ActionButton>
      </div>
    </Page>
  );
}

/** For a sign-in that has ended. */
export function BackToNames() {
  useLayoutEffect(endSignIn, []);
  return <Redirect to={namesRoute()} />;
}
