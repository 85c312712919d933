import { getToday } from "../lib/games.ts";

const TICK_MS = 1000;
const RETRY_MS = 30_000;

/**
 * Calls back once, when the server's day is later than `date`. The server is asked when the day
 * should be over and when the tab comes back, since timers stop while a device sleeps.
 */
export function onNewDay(date: string, listener: () => void, signal: AbortSignal) {
  let due = 0;
  let told = false;
  const ask = async () => {
    due = Date.now() + RETRY_MS;
    const today = await getToday().catch(() => null);
    if (!today || told || signal.aborted) return;
    due = Date.now() + Math.max(today.seconds_left * 1000, TICK_MS);
    told = today.date > date;
    if (told) listener();
  };
  const timer = setInterval(() => !told && Date.now() >= due && ask(), TICK_MS);
  document.addEventListener("visibilitychange", () => !told && !document.hidden && ask(), {
    signal,
  });
  signal.addEventListener("abort", () => clearInterval(timer));
}
