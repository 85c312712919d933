import { upper } from "../../../lib/text.ts";
import type { RoomPlayer } from "../types.ts";

type Named = Pick<RoomPlayer, "seat" | "name">;

/** An initial on a tile, whose shape and colour are the seat's on every screen. */
export function Token({ seat, name }: Named) {
  return (
    <i class="room-token" data-hue={seat % 4} data-form={seat % 3} aria-hidden="true">
      {upper([...name][0])}
    </i>
  );
}

export function Name({ name }: Pick<Named, "name">) {
  return (
    <bdi class="room-name" translate={false}>
      {name}
    </bdi>
  );
}
