import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { isLoading } from "../shell/loading.ts";

/** Gives a function that draws the component again. */
export function useRedraw(): () => void {
  const [, dispatch] = useReducer<number, void>((count) => count + 1, 0);
  return dispatch;
}

/** State in the form that a control takes: `<TextField {...name} />`. */
export function useField<Value>(first: Value) {
  const [value, setValue] = useState(first);
  return { value, onChange: (changed: Value) => setValue(changed) };
}

/** An effect whose signal aborts when `inputs` change or the component goes. */
export function useSignal(effect: (signal: AbortSignal) => unknown, inputs: unknown[]): void {
  useLayoutEffect(() => {
    const controller = new AbortController();
    effect(controller.signal);
    return () => controller.abort();
  }, inputs);
}

/** Calls back every so many milliseconds. */
export function useInterval(tick: () => unknown, pause: number): void {
  const latest = useRef(tick);
  latest.current = tick;
  useLayoutEffect(() => {
    const timer = setInterval(() => latest.current(), pause);
    return () => clearInterval(timer);
  }, [pause]);
}

/**
 * State that is also written to the address's query, so that a reload or Back finds it again. The
 * caller reads the first values from the query, since only it knows which are valid. The third part
 * gives a choice in the form that a control takes.
 */
export function useChoices<Choices extends Record<string, string | null>>(first: Choices) {
  const [choices, setChoices] = useState(first);
  const choose = (change: Partial<Choices>) => {
    setChoices((before) => ({ ...before, ...change }));
    // While the next screen loads, the address is already that screen's.
    if (isLoading()) return;
    const [path, search] = location.hash.split("?");
    const query = new URLSearchParams(search);
    for (const [name, value] of Object.entries(change)) {
      if (value) query.set(name, value);
      else query.delete(name);
    }
    history.replaceState(history.state, "", `${path}?${query}`.replace(/\?$/, ""));
  };
  const field = (name: keyof Choices) => ({
    value: choices[name],
    onChange: (value: string) => choose({ [name]: value } as Partial<Choices>),
  });
  return [choices, choose, field] as const;
}

/** For a control that is about to be drawn. */
export const focusSoon = (id: string) =>
  requestAnimationFrame(() => document.getElementById(id)?.focus());
