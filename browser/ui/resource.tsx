// A resource is loading, failed or ready for the current choice, and never has an earlier one's data.

import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { onNewDay } from "../game/new-day.ts";
import { explain, isFinal } from "../lib/errors.ts";
import { t } from "../lib/text.ts";
import { ActionButton } from "./action.tsx";
import { useRedraw, useSignal } from "./hooks.ts";

type Result<Value> =
  | { state: "loading"; value?: undefined }
  | { state: "failed"; value?: undefined; error: unknown }
  | { state: "ready"; value: Value };

/**
 * Loads the current choice again, and keeps what is shown until the answer comes. It never rejects.
 * With `quietly`, as for a poll, a failure that may pass keeps the data too.
 */
export type Refresh = (options?: { quietly?: boolean }) => Promise<void>;

export type Resource<Value> = Result<Value> & {
  refresh: Refresh;
  /** Takes a value that a change has brought back. It is dropped if the choice has moved on. */
  set(value: Value): void;
};

/** One choice's result. Of its loads that overlap, only the last counts. */
interface Slot<Value> {
  result: Result<Value>;
  loads: number;
  left: AbortController;
}

/**
 * `choice` lists all that `load` depends on, compared as an effect's inputs are. The signal aborts
 * when the choice changes or the component goes.
 */
export function useResource<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  choice: unknown[],
): Resource<Value> {
  const redraw = useRedraw();
  const slot = useMemo<Slot<Value>>(
    () => ({ result: { state: "loading" }, loads: 0, left: new AbortController() }),
    choice,
  );
  const current = useRef({ slot, load });
  current.current = { slot, load };

  const refresh = async ({ quietly = false } = {}) => {
    const { slot, load } = current.current;
    const turn = (slot.loads += 1);
    let result: Result<Value>;
    try {
      result = { state: "ready", value: await load(slot.left.signal) };
    } catch (error) {
      if (quietly && slot.result.state === "ready" && !isFinal(error)) return;
      result = { state: "failed", error };
    }
    if (turn !== slot.loads) return;
    slot.result = result;
    redraw();
  };
  const set = (value: Value) => {
    slot.loads += 1;
    slot.result = { state: "ready", value };
    redraw();
  };
  useSignal(
    (signal) => {
      signal.addEventListener("abort", () => slot.left.abort());
      addEventListener("online", () => slot.result.state === "failed" && refresh(), { signal });
      void refresh();
    },
    [slot],
  );
  return { ...slot.result, refresh, set };
}

/** A resource that loads again on a return to the tab, and once the day that it shows is over. */
export function useLiveResource<Value>(
  load: () => Promise<Value>,
  choice: unknown[],
  dayOf?: (value: Value) => string | undefined,
): Resource<Value> {
  const resource = useResource(load, choice);
  const day = resource.state === "ready" ? dayOf?.(resource.value) : undefined;
  const refresh = () => resource.refresh({ quietly: true });
  const watch = (signal: AbortSignal) => {
    document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
    if (day) onNewDay(day, refresh, signal);
  };
  useSignal(watch, [day]);
  return resource;
}

/** For a request's `catch`. A refusal may mean that the page is out of date, so it loads again. */
export function refreshIfRefused({ refresh }: { refresh: Refresh }) {
  return async (error: unknown): Promise<never> => {
    if (isFinal(error)) await refresh({ quietly: true });
    throw error;
  };
}

export interface LoadedProps<Value> {
  resource: Resource<Value>;
  /** The text part that explains its error codes. */
  part?: string;
  /** Links to offer after a failure. */
  exits?: ComponentChildren;
  children: (value: Value) => ComponentChildren;
}

/** A part of a page that shows a resource: a wait (or `waiting`), a failure, or its children. */
export function Loaded<Value>(props: LoadedProps<Value> & { waiting?: ComponentChildren }) {
  const { resource, waiting, children } = props;
  const element = useRef<HTMLDivElement>(null);
  // The wait takes the room of what it replaces, so that the page does not jump.
  const height = resource.state === "loading" && element.current?.offsetHeight;
  return (
    <div class="loaded stack" ref={element} style={height ? { minHeight: `${height}px` } : {}}>
      {resource.state === "loading" &&
        (waiting ?? <p class="nothing loading">{t("core.loading")}</p>)}
      {resource.state === "failed" && <Failure {...props} error={resource.error} />}
      {resource.state === "ready" && children(resource.value)}
    </div>
  );
}

export function Failure<Value>(props: LoadedProps<Value> & { error: unknown }) {
  const { resource, error, part, exits } = props;
  return (
    <>
      <p role="alert">{explain(error, part)}</p>
      {(exits || !isFinal(error)) && (
        <div class="actions">
          {!isFinal(error) && (
            <ActionButton look="primary" run={() => resource.refresh()}>
              {t("core.retry")}
            </ActionButton>
          )}
          {exits}
        </div>
      )}
    </>
  );
}
