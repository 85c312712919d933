// `#/card/SECRET`: the link on a pupil's card. It waits for a press, so that a card scanned by
// mistake changes nothing. `#/card` alone looks for a card with the camera.

import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../../lib/api.ts";
import { explain, isFinal } from "../../lib/errors.ts";
import type { Answer } from "../../lib/routes.ts";
import { isolate, t } from "../../lib/text.ts";
import { showScreen, type Route } from "../../shell/router.ts";
import { ActionButton, Form } from "../../ui/action.tsx";
import { LoadedPage, Page } from "../../ui/page.tsx";
import { LinkButton } from "../../ui/parts.tsx";
import { useResource } from "../../ui/resource.tsx";
import { namesRoute } from "./machine.ts";
import { useOwnDevice } from "./own-device.tsx";
import { Scanner } from "./scanner.tsx";
import { AS_NOBODY, signIn } from "./signing.ts";

export default function CardScreen({ arg }: Route) {
  const [card, setCard] = useState(arg);
  return card ? <Card card={card} /> : <Scanner found={setCard} />;
}

function Card({ card }: { card: string }) {
  const preview = () => api("POST /class-cards/preview", { body: { card }, ...AS_NOBODY });
  const holder = useResource(preview, []);
  if (holder.state === "failed" && isFinal(holder.error))
    return (
      <Page title={t("classes.not_now")} kind="way-in narrow">
        <p role="alert">{explain(holder.error, "classes")}</p>
        <LinkButton to={namesRoute()} label={t("classes.use_pictures")} look="primary" />
      </Page>
    );
  return <LoadedPage resource={holder}>{(it) => <Greeting card={card} {...it} />}</LoadedPage>;
}

function Greeting({
  card,
  id,
  name,
  title,
}: { card: string } & Answer<"POST /class-cards/preview">) {
  const own = useOwnDevice(id);
  // Or Back would let the next child in with this card.
  useLayoutEffect(() => history.replaceState(history.state, "", `#/${namesRoute()}`), []);
  const submit = () =>
    signIn((keep, player) =>
      api("POST /sessions/card", { body: { card, keep, own_device: own.value }, player }),
    );
  return (
    <Page title={t("classes.hello", { name: isolate(name) })} kind="way-in narrow">
      <p class="muted">
        <bdi>{title}</bdi>
      </p>
      <Form kind="card" label={t("classes.go")} submit={submit} part="classes">
        {own.field}
      </Form>
      <div class="actions ways-out">
        <ActionButton run={showScreen}>{t("account.not_you")}</ActionButton>
      </div>
    </Page>
  );
}
