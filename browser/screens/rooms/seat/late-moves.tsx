import { useRef } from "preact/hooks";
import { courierOf } from "../../../game/outbox/couriers.ts";
import { isLate } from "../../../game/outbox/outbox.ts";
import { nameMoves } from "../../../game/speech.ts";
import { t } from "../../../lib/text.ts";
import { useInterval, useRedraw, useSignal } from "../../../ui/hooks.ts";

const CHECK_MS = 300;

/**
 * Moves that were in the outbox when time ran out. Only the server knows whether one came in time
 * and its answer was lost, so nothing is called late until the server has said so.
 */
export function LateMoves({ game, won }: { game: string; won: boolean }) {
  const { outbox } = courierOf(game);
  const told = useRef("");
  const { waiting, held } = outbox;
  if (held.some(({ problem }) => isLate(problem))) told.current = nameMoves(held);
  useInterval(useRedraw(), CHECK_MS);
  // They can never be played, so the player is not asked about them again.
  useSignal(() => outbox.drop(...held), [held.length]);
  const sending = waiting.length > 0 && t("rooms.sending", { moves: nameMoves(waiting) });
  const late = told.current && t("rooms.late", { moves: told.current });
  return (
    <p class="notice late-moves" role="status">
      {!won && (sending || late)}
    </p>
  );
}
