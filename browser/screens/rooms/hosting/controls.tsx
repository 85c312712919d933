// What a host seldom needs, in a dialog, so that the wall stays clear.

import { api } from "../../../lib/api.ts";
import type { Body } from "../../../lib/routes.ts";
import { t } from "../../../lib/text.ts";
import { go } from "../../../shell/router.ts";
import { ActionButton, ActionError, useAction } from "../../../ui/action.tsx";
import { ConfirmButton, confirm, Dialog, openDialog } from "../../../ui/dialog.tsx";
import { IconButton } from "../../../ui/icon.tsx";
import { LinkButton } from "../../../ui/parts.tsx";
import { useRoom, type Live } from "../live/hooks.ts";
import { ScoresChoice, Switch } from "./options.tsx";
import { Roster } from "./roster.tsx";

const PEOPLE =
  "M9 5a3 3 0 100 6 3 3 0 000-6M3 20c0-7 12-7 12 0M16 5.2a3 3 0 010 5.6m2 4.4c2 .8 3 2.4 3 4.8";

type Change = Body<"PATCH /rooms/{room_id}">;

export function ControlsButton({ live }: Live) {
  const open = () =>
    openDialog((close) => (
      <Dialog title={t("rooms.controls")}>
        <Controls live={live} onEnded={close} />
      </Dialog>
    ));
  return <IconButton id="room-controls" label={t("rooms.controls")} path={PEOPLE} onClick={open} />;
}

export function Controls({ live, onEnded }: Live & { onEnded?(): void }) {
  const room = useRoom(live);
  const { path } = live;
  const change = useAction(async (body: Change) => {
    const renaming = { action: t("rooms.generated_names"), loss: t("rooms.generated_names.loss") };
    if (body.generated_names && room.player_count && !(await confirm(renaming))) return;
    live.take(await api("PATCH /rooms/{room_id}", { path, body }));
  });
  const field = <Name extends keyof Change>(name: Name) => ({
    value: room[name],
    onChange: (value: Change[Name]) => {
      change.reset();
      return change.run({ [name]: value });
    },
  });
  const end = async () => {
    live.take(await api("POST /rooms/{room_id}/end", { path }));
    onEnded?.();
  };
  const playToo = async () => {
    const asked = { action: t("rooms.play_too"), loss: t("rooms.play_too.hint") };
    if (await confirm({ ...asked, look: "primary" })) go(`room/${room.code}`);
  };
  const onWall = location.hash.startsWith("#/wall/");
  const open = room.phase !== "over";
  return (
    <>
      <Switch name="locked" {...field("locked")} />
      <Switch name="hide_grids" {...field("hide_grids")} />
      <Switch name="generated_names" {...field("generated_names")} />
      <ScoresChoice {...field("scores")} />
      <ActionError action={change} />
      <div class="actions">
        {!onWall && <LinkButton to={`wall/${room.id}`} label={t("rooms.to_wall")} />}
        {onWall && open && <ActionButton run={playToo}>{t("rooms.play_too")}</ActionButton>}
        {open && <ConfirmButton action={t("rooms.end")} loss={t("rooms.end.all")} run={end} />}
      </div>
      <Roster live={live} />
    </>
  );
}
