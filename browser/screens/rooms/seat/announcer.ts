// What a screen reader hears unasked: the clock at a few marks, and each result once.

import { h } from "../../../lib/dom.ts";
import { t, upper } from "../../../lib/text.ts";
import type { LiveRoom } from "../live/live-room.ts";
import { describeStanding, formatSpan } from "../parts/wording.ts";
import type { Room } from "../types.ts";

const MARKS = [10, 30, 60, 300];
const TICK_MS = 500;

function describeResult({ format, answers, you, player_count }: Room) {
  const words = answers.map(({ spelling }) => upper(spelling)).join(", ");
  const told = format === "rounds" && words && t("ending.told", { count: answers.length, words });
  return [told, you && describeStanding(you, player_count)].filter(Boolean).join(". ");
}

export function announce(live: LiveRoom, signal: AbortSignal): void {
  const speaker = h("p.unseen.room-announcer", { "aria-live": "polite" });
  let last = { phase: "", ends_at: live.room.ends_at, left: 0 };
  const tick = () => {
    const { phase, ends_at } = live.room;
    const left = live.clock.secondsUntil(ends_at);
    const isNews = phase !== last.phase || ends_at !== last.ends_at;
    const passedMark = left > 0 && MARKS.some((mark) => left <= mark && mark < last.left);
    if (phase === "playing" && (isNews || passedMark))
      speaker.textContent = t("rooms.left", { time: formatSpan(left) });
    if (isNews && (phase === "between" || phase === "over"))
      speaker.textContent = describeResult(live.room);
    last = { phase, ends_at, left };
  };
  const timer = setInterval(tick, TICK_MS);
  document.body.append(speaker);
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    speaker.remove();
  });
}
