// `#/room` asks for a code, and `#/room/CODE` for a name if the room needs one.

import { useEffect } from "preact/hooks";
import { api, arrive } from "../../../lib/api.ts";
import { ApiError, explain, hasCode, Mistake } from "../../../lib/errors.ts";
import { variantName } from "../../../lib/games.ts";
import { playerId } from "../../../lib/player.ts";
import { t } from "../../../lib/text.ts";
import { go, type Route } from "../../../shell/router.ts";
import { ActionButton, Form } from "../../../ui/action.tsx";
import { TextField, VERBATIM } from "../../../ui/fields.tsx";
import { useField } from "../../../ui/hooks.ts";
import { Page, Redirect } from "../../../ui/page.tsx";
import { LinkButton } from "../../../ui/parts.tsx";
import { useResource } from "../../../ui/resource.tsx";
import { CodeField, lettersOfCode, sayWait } from "../../players/fields.tsx";
import { RoomBanners } from "./banners.tsx";

const LONGEST_CODE = 64;

/** On an invite-only server the code is also a newcomer's invite. */
async function preview(code: string) {
  try {
    if (!playerId()) await arrive(code);
    return await api("POST /rooms/preview", { body: { code } });
  } catch (error) {
    if (hasCode(error, "invite_required")) throw new Mistake(t("rooms.no_open_room"));
    return sayWait(error);
  }
}

const join = async (code: string, name?: string) =>
  (await api("POST /rooms/join", { body: { code, name } }).catch(sayWait)).id;

/** After the router has put focus on the title. */
const useFocus = (id: string) => useEffect(() => document.getElementById(id)?.focus(), []);

export default function Join({ arg }: Route) {
  return arg ? <Door code={arg.slice(0, LONGEST_CODE)} /> : <CodeEntry />;
}

function CodeEntry() {
  const typed = useField("");
  const submit = async () => {
    const code = lettersOfCode(typed.value).slice(0, LONGEST_CODE).toUpperCase() || "-";
    await preview(code);
    go(`room/${code}`);
  };
  useFocus("room-code");
  return (
    <Page title={t("menu.room")} kind="way-in narrow">
      <Form kind="card" label={t("rooms.join")} submit={submit}>
        <CodeField id="room-code" label={t("rooms.code")} hint={t("rooms.code.hint")} {...typed} />
      </Form>
      <RoomBanners />
    </Page>
  );
}

function Door({ code }: { code: string }) {
  const door = useResource(async () => {
    const seen = await preview(code);
    return { ...seen, seated: seen.seated ?? (seen.asks_name ? null : await join(code)) };
  }, [code]);
  if (door.state === "loading") return null;
  if (door.state === "failed") return <Refused error={door.error} retry={door.refresh} />;
  const { seated, name, variant } = door.value;
  if (seated) return <Redirect to={`seat/${seated}`} />;
  return <NameEntry code={code} offered={name ?? ""} variant={variant} />;
}

function Refused({ error, retry }: { error: unknown; retry(): unknown }) {
  const forPupils = error instanceof ApiError && error.problem.cause === "class_only";
  // A full or locked room may open again.
  const mayPass = !hasCode(error, "not_found", "removed", "room_over", "forbidden");
  return (
    <Page title={t("rooms.refused")} kind="way-in narrow">
      <p role="alert">{explain(error)}</p>
      {forPupils && <LinkButton to="code" label={t("rooms.to_class")} look="primary" />}
      {mayPass && (
        <ActionButton look="primary" run={retry}>
          {t("core.retry")}
        </ActionButton>
      )}
      <LinkButton to="room" label={t("rooms.another")} />
    </Page>
  );
}

function NameEntry({ code, offered, variant }: Record<"code" | "offered" | "variant", string>) {
  const name = useField(offered);
  const submit = async () => go(`seat/${await join(code, name.value)}`, { replace: true });
  useFocus("room-name");
  return (
    <Page title={t("rooms.ask_name")} kind="way-in narrow">
      <p class="muted">{[t("rooms.live"), variantName(variant)].join(" · ")}</p>
      <Form kind="card" label={t("rooms.join")} submit={submit}>
        <TextField
          id="room-name"
          label={t("rooms.name")}
          hint={t("rooms.name.hint")}
          required
          autocomplete="off"
          autocapitalize="words"
          enterkeyhint="go"
          {...VERBATIM}
          {...name}
        />
      </Form>
    </Page>
  );
}
