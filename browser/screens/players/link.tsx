// `#/link/CODE?next=ROUTE`: signing this device in by a code from another. It waits for a press, so
// that merely opening someone's link changes nothing.

import { api } from "../../lib/api.ts";
import { t } from "../../lib/text.ts";
import type { Route } from "../../shell/router.ts";
import { Page } from "../../ui/page.tsx";
import { CodeForm } from "./fields.tsx";
import { signIn } from "./sign-in.tsx";

export default function Link({ arg, query }: Route) {
  const submit = (code: string) =>
    signIn(
      (fate, player) => api("POST /sessions/link", { body: { code, ...fate }, player }),
      query.get("next") ?? "account",
    );
  return (
    <Page title={t("account.redeem.title")}>
      <CodeForm
        given={arg}
        about={t(arg ? "account.redeem.caution" : "account.redeem.how")}
        label={t("account.redeem.code")}
        placeholder="XXXXX-XXXXX"
        action={t("account.redeem.title")}
        submit={submit}
      />
    </Page>
  );
}
