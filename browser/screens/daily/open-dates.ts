// Earlier dates whose games still count.

import { formatDate, locale } from "../../lib/text.ts";
import type { Today } from "../../lib/types.ts";
import { useSignal } from "../../ui/hooks.ts";

export type OpenDate = NonNullable<Today["still_open"]>[number];

/** The blanks of a text: the `date`, and the `time` at which it closes by the player's clock. */
export function describeClosing({ date, closes_at }: OpenDate) {
  const moment = { weekday: "long", hour: "numeric", minute: "2-digit" } as const;
  return {
    date: formatDate(date, { day: "numeric", month: "long" }),
    time: new Date(closes_at).toLocaleString(locale(), moment),
  };
}

/** Calls back when the first of them closes. */
export function useClosing(today: Today | undefined, listener: () => unknown): void {
  const watch = (signal: AbortSignal) => {
    const first = today?.still_open?.[0];
    if (!first) return;
    const timer = setTimeout(listener, first.seconds_left * 1000);
    signal.addEventListener("abort", () => clearTimeout(timer));
  };
  useSignal(watch, [today]);
}
