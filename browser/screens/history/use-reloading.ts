import { useLayoutEffect, useRef } from "preact/hooks";
import type { Refresh } from "../../ui/resource.tsx";
import type { History } from "./types.ts";

/** Loads a resource again, in place, whenever the history has been: after a change, or a return. */
export function useReloading({ refresh }: { refresh: Refresh }, history: History): void {
  const first = useRef(history);
  useLayoutEffect(() => {
    if (history !== first.current) void refresh({ quietly: true });
  }, [history]);
}
