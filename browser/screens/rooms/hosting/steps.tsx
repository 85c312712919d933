// The host's buttons for the moment: start, add time, end the round, play again.

import { api } from "../../../lib/api.ts";
import { t } from "../../../lib/text.ts";
import { ActionButton, Form } from "../../../ui/action.tsx";
import { confirm, Dialog, openDialog } from "../../../ui/dialog.tsx";
import { useField } from "../../../ui/hooks.ts";
import type { Live } from "../live/hooks.ts";
import type { LiveRoom } from "../live/live-room.ts";
import { formatSpan } from "../parts/wording.ts";
import { readTyped, sayWhichLine, TypedWords } from "./typed-words.tsx";

const MORE_SECONDS = 30;

export function HostSteps({ live }: Live) {
  const { room, path } = live;
  if (room.phase === "over") return <Again live={live} />;
  if (room.phase === "countdown") return null;
  if (room.phase !== "playing") return room.player_count > 0 ? <Start live={live} /> : null;
  const addTime = () =>
    api("POST /rooms/{room_id}/time", { path, body: { seconds: MORE_SECONDS } }).then(live.take);
  const action = t(`rooms.end.${room.format}`);
  const end = async () => {
    // The round is named, so that a late answer to the question cannot end the next one.
    const body = { round: room.round };
    if (await confirm({ action, loss: t("rooms.end.loss") }))
      live.take(await api("POST /rooms/{room_id}/end-round", { path, body }));
  };
  return (
    <>
      <ActionButton run={addTime}>+{formatSpan(MORE_SECONDS)}</ActionButton>
      <ActionButton run={end}>{action}</ActionButton>
    </>
  );
}

export function Start({ live }: Live) {
  const { room, path } = live;
  const start = () =>
    api("POST /rooms/{room_id}/start", { path, body: { round: room.round + 1 } }).then(live.take);
  return (
    <ActionButton key={room.round} look="primary" run={start}>
      {t(room.round ? "rooms.next_round" : "rooms.start")}
    </ActionButton>
  );
}

/** Every screen in the room, this one too, then follows `next`. */
async function openAgain(live: LiveRoom, typed = "") {
  const words = readTyped(typed);
  const body = words.length ? { words } : {};
  await api("POST /rooms/{room_id}/again", { path: live.path, body }).catch((error: unknown) =>
    sayWhichLine(error, typed),
  );
  await live.refresh();
}

function Again({ live }: Live) {
  const run = () =>
    live.room.own_words ? openDialog(() => <NewWords live={live} />) : openAgain(live);
  return (
    <ActionButton look="primary" run={run}>
      {t("rooms.again")}
    </ActionButton>
  );
}

function NewWords({ live }: Live) {
  const typed = useField("");
  return (
    <Dialog title={t("rooms.again")}>
      <Form label={t("rooms.open")} submit={() => openAgain(live, typed.value)}>
        <p>{t("rooms.again.words")}</p>
        <TypedWords {...typed} />
      </Form>
    </Dialog>
  );
}
