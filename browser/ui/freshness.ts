import { onNewDay } from "../game/new-day.ts";
import { useSignal } from "./hooks.ts";
import type { Resource } from "./resource.tsx";

/** Loads a resource again when the player comes back to the tab, and once `today` is over. */
export function useFreshness<Value>(resource: Resource<Value>, today?: string): void {
  const refresh = () => resource.refresh({ quietly: true });
  useSignal(
    (signal) => {
      document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
      if (today) onNewDay(today, refresh, signal);
    },
    [today],
  );
}
