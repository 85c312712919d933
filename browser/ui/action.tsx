// An action runs once however often it is tapped, and its error stays beside its control.

import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { explain } from "../lib/errors.ts";
import { DOUBLE_TAP_MS } from "../shell/double-tap.ts";
import { untilLoaded } from "../shell/loading.ts";
import { useRedraw } from "./hooks.ts";

export interface Action<Inputs extends unknown[] = []> {
  /** Does nothing while the action is busy, and never rejects. */
  run(...inputs: Inputs): Promise<void>;
  busy: boolean;
  /** In the player's words. It stays until the next run, or `reset`. */
  error: string | null;
  /** For when the player has changed the input: the next run is then no repeat of the last. */
  reset(): void;
}

/**
 * After a success the action stays busy until any screen that it went to is there, and for the
 * length of a double tap. `part` is the text part that explains its error codes.
 */
export function useAction<Inputs extends unknown[]>(
  work: (...inputs: Inputs) => unknown,
  part?: string,
): Action<Inputs> {
  const redraw = useRedraw();
  // A ref, since a second tap can come before the component is drawn again.
  const state = useRef({ running: false, recent: false, timer: 0, error: null as string | null });
  const update = (change: Partial<typeof state.current>) => {
    Object.assign(state.current, change);
    redraw();
  };
  const isBusy = () => state.current.running || state.current.recent;
  const run = async (...inputs: Inputs) => {
    if (isBusy()) return;
    clearTimeout(state.current.timer);
    const timer = setTimeout(() => update({ recent: false }), DOUBLE_TAP_MS);
    update({ running: true, recent: true, timer, error: null });
    try {
      await work(...inputs);
      await untilLoaded();
      update({ running: false });
    } catch (error) {
      update({ running: false, recent: false, error: explain(error, part) });
    }
  };
  const reset = () => update({ recent: false, error: null });
  return { run, reset, busy: isBusy(), error: state.current.error };
}

export function ActionError({ action }: { action: { error: string | null } }) {
  return action.error ? (
    <p class="error" role="alert">
      {action.error}
    </p>
  ) : null;
}

type ButtonProps = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "part"> & {
  /** Any of "primary", "danger", "quiet" and "small". */
  look?: string;
  /** A busy button keeps focus, which a disabled one would lose. */
  busy?: boolean;
};

export function Button({ look = "", busy, ...props }: ButtonProps) {
  return (
    <button type="button" class={`button ${look}`} aria-disabled={busy || undefined} {...props} />
  );
}

/** A button with an action of its own, and that action's error after it. */
export function ActionButton({
  run,
  part,
  ...props
}: ButtonProps & { run: () => unknown; part?: string }) {
  const action = useAction(run, part);
  return (
    <>
      <Button {...props} busy={action.busy} onClick={() => action.run()} />
      <ActionError action={action} />
    </>
  );
}

interface FormProps {
  /** The button's label. */
  label: string;
  submit: () => unknown;
  part?: string;
  look?: string;
  /** More class names, such as "card". */
  kind?: string;
  children?: ComponentChildren;
}

/** Fields and their button. An error shows above the button until a field is changed. */
export function Form({ label, submit, part, look = "primary", kind = "", children }: FormProps) {
  const action = useAction(submit, part);
  const onSubmit = (event: Event) => {
    event.preventDefault();
    void action.run();
  };
  return (
    <form class={`stack ${kind}`} onSubmit={onSubmit} onInput={action.reset}>
      {children}
      <ActionError action={action} />
      <Button type="submit" look={look} busy={action.busy}>
        {label}
      </Button>
    </form>
  );
}
