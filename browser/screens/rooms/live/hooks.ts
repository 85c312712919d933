import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useInterval, useRedraw, useSignal } from "../../../ui/hooks.ts";
import type { Room } from "../types.ts";
import type { LiveRoom } from "./live-room.ts";

const TICK_MS = 100;

export interface Live {
  live: LiveRoom;
}

/** The newest view. The component is drawn again for each. */
export function useRoom(live: LiveRoom): Room {
  const redraw = useRedraw();
  useSignal((signal) => live.watch(redraw, signal), [live]);
  return live.room;
}

/** By the server's clock. The component is drawn again as each second passes. */
export function useSecondsUntil(live: LiveRoom, instant: string | null): number {
  const [, setShown] = useState(0);
  useInterval(() => setShown(live.clock.secondsUntil(instant)), TICK_MS);
  return live.clock.secondsUntil(instant);
}

/** Calls back when a value has changed, but not for its first. */
export function useChange<Value>(value: Value, changed: (before: Value) => unknown): void {
  const last = useRef(value);
  useLayoutEffect(() => {
    if (value !== last.current) changed(last.current);
    last.current = value;
  }, [value]);
}
