// `#/link/CODE?next=ROUTE`: signing this device in by a code from another. It waits for a press, so
// that merely opening someone's link changes nothing.

import { useState } from "preact/hooks";
import { api } from "../../lib/api.ts";
import { t } from "../../lib/text.ts";
import { go, type Route } from "../../shell/router.ts";
import { Form } from "../../ui/action.tsx";
import { Page } from "../../ui/page.tsx";
import { CodeField } from "./fields.tsx";
import { signIn } from "./sign-in.tsx";

export default function Link({ arg, query }: Route) {
  const [code, setCode] = useState(arg);
  const submit = () =>
    signIn(
      (merge) => api("POST /sessions/link", { body: { code, merge } }),
      () => go(query.get("next") ?? "account", { replace: true }),
    );
  return (
    <Page title={t("account.redeem.title")}>
      <div class="card account">
        <Form label={t("account.redeem.title")} submit={submit} part="account">
          <p>{t(arg ? "account.redeem.caution" : "account.redeem.how")}</p>
          <CodeField
            label={t("account.redeem.code")}
            placeholder="XXXXX-XXXXX"
            value={code}
            onChange={setCode}
          />
        </Form>
      </div>
    </Page>
  );
}
