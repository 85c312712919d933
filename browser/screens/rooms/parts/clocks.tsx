import { t } from "../../../lib/text.ts";
import { playSound } from "../../../sound/sound.ts";
import { useChange, useSecondsUntil, type Live } from "../live/hooks.ts";
import { formatClock } from "./wording.ts";

const HURRY_SECONDS = 10;

/** The time left, and a line that shortens with it. A timer is read only when it is asked for. */
export function Clock({ live, ticks = false }: Live & { ticks?: boolean }) {
  const { starts_at, ends_at } = live.room;
  const left = useSecondsUntil(live, ends_at);
  const whole = (Date.parse(`${ends_at}`) - Date.parse(`${starts_at}`)) / 1000;
  const hurry = left <= HURRY_SECONDS;
  useChange(left, () => ticks && hurry && playSound("tick"));
  return (
    <>
      <b class="room-clock" role="timer" aria-label={t("rooms.time_left")} data-hurry={hurry}>
        {formatClock(left)}
      </b>
      <i class="room-track" data-hurry={hurry} style={{ "--left": Math.min(left / whole, 1) }} />
    </>
  );
}

/** It stays at one until the server says that the round has begun. */
export function Countdown({ live, ticks = false }: Live & { ticks?: boolean }) {
  const left = Math.max(1, useSecondsUntil(live, live.room.starts_at));
  useChange(left, () => ticks && playSound("count"));
  return (
    <div class="room-countdown" role="timer">
      <b key={left}>{left}</b>
    </div>
  );
}
