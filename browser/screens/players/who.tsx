// `#/who?next=ROUTE`: the device is no longer the page's player's.

import { getVisitor } from "../../lib/api.ts";
import { setPlayer } from "../../lib/player.ts";
import { t } from "../../lib/text.ts";
import { forgetLastGame } from "../../shell/bar.ts";
import { go } from "../../shell/router.ts";
import { ActionButton } from "../../ui/action.tsx";
import { Page, type ScreenProps } from "../../ui/page.tsx";
import { Returning } from "./sign-in.tsx";

export const needs = () => ({ visitor: getVisitor() });

export default function Who({ query, visitor }: ScreenProps<typeof needs>) {
  const next = query.get("next") ?? "";
  const carryOn = () => {
    setPlayer(visitor.player);
    forgetLastGame();
    go(next, { replace: true });
  };
  return (
    <Page title={t("account.title")}>
      <p role="alert">{t(`core.error.${visitor.player ? "wrong_player" : "unauthorized"}`)}</p>
      <ActionButton run={carryOn}>{t("account.invite.action")}</ActionButton>
      <Returning next={next} />
    </Page>
  );
}
