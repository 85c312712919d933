import { useRef } from "preact/hooks";
import { isFinal } from "../lib/errors.ts";
import { useInterval } from "./hooks.ts";
import type { Refresh } from "./resource.tsx";

/** From one load to the next is this many times the first one's length, up to a limit. */
const REST = 10;
const LONGEST_REST_MS = 60_000;

/**
 * Loads a resource again every `pause` milliseconds while the page is in sight, and less often if it
 * is slow to come. A load is never overtaken by the next, which would keep it from ever showing.
 */
export function usePolling(
  { refresh, state, error }: { refresh: Refresh; state?: string; error?: unknown },
  pause: number,
): void {
  const due = useRef(0);
  const wanted = state === "failed" ? !isFinal(error) : state !== "loading";
  useInterval(async () => {
    const start = performance.now();
    if (!wanted || document.hidden || start < due.current) return;
    due.current = Infinity;
    await refresh({ quietly: true });
    due.current = start + Math.min((performance.now() - start) * REST, LONGEST_REST_MS);
  }, pause);
}
