// The players by name, to be renamed or removed. The order tells nothing of their scores.

import { api } from "../../../lib/api.ts";
import { isolate, locale, t } from "../../../lib/text.ts";
import { ActionButton, Form } from "../../../ui/action.tsx";
import { confirm, Dialog, openDialog } from "../../../ui/dialog.tsx";
import { TextField, VERBATIM } from "../../../ui/fields.tsx";
import { useField } from "../../../ui/hooks.ts";
import type { Live } from "../live/hooks.ts";
import { Name, Token } from "../parts/player.tsx";
import type { RoomPlayer } from "../types.ts";

export function Roster({ live }: Live) {
  const { compare } = new Intl.Collator(locale());
  const players = [...live.room.players].sort((a, b) => compare(a.name, b.name));
  const edit = (player: RoomPlayer) =>
    openDialog((close) => <PlayerDialog {...{ live, player, close }} />);
  if (!players.length) return null;
  return (
    <section class="stack">
      <h3>{t("rooms.roster")}</h3>
      <ul class="room-crowd">
        {players.map((player) => (
          <li key={player.seat}>
            <button type="button" class="room-chip" onClick={() => edit(player)}>
              <Token {...player} />
              <Name {...player} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function PlayerDialog({ live, player, close }: Live & { player: RoomPlayer; close(): void }) {
  const name = useField(player.name);
  const path = { ...live.path, seat: player.seat };
  const rename = async (name: string | null) => {
    live.take(await api("PATCH /rooms/{room_id}/seats/{seat}", { path, body: { name } }));
    close();
  };
  const remove = async () => {
    const loss = t("rooms.remove.loss", { name: isolate(player.name) });
    if (!(await confirm({ action: t("rooms.remove"), loss }))) return;
    live.take(await api("DELETE /rooms/{room_id}/seats/{seat}", { path }));
    close();
  };
  return (
    <Dialog title={player.name} kind="small">
      <Form label={t("rooms.rename")} submit={() => rename(name.value)}>
        <TextField
          label={t("rooms.new_name")}
          required
          autocomplete="off"
          {...VERBATIM}
          {...name}
        />
      </Form>
      <div class="actions">
        <ActionButton run={() => rename(null)}>{t("rooms.generate")}</ActionButton>
        <ActionButton look="danger" run={remove}>
          {t("rooms.remove")}
        </ActionButton>
      </div>
    </Dialog>
  );
}
