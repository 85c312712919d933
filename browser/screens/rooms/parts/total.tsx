import { formatNumber, t } from "../../../lib/text.ts";
import type { Room } from "../types.ts";

/** What everyone has scored together, in a room that has no race. */
export function Total({ room: { total_score, total_solved } }: { room: Room }) {
  return (
    <div class="room-total">
      <p>
        <b key={total_score} style={{ "--digits": `${total_score}`.length }}>
          {formatNumber(total_score)}
        </b>
        {t("rooms.together", { count: total_score })}
      </p>
      <span>{t("rooms.solved_together", { count: total_solved })}</span>
    </div>
  );
}
