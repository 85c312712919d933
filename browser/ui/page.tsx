// The frame of a screen, and how a component becomes one.

import { createContext, render, type ComponentChildren, type FunctionComponent } from "preact";
import { useContext, useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { find } from "../lib/dom.ts";
import { t } from "../lib/text.ts";
import type { Today } from "../lib/types.ts";
import { go, present, setTitle, showFailure, type Route } from "../shell/router.ts";
import { LinkButton } from "./parts.tsx";
import { Failure, useLiveResource, type LoadedProps, type Refresh } from "./resource.tsx";

const Mounted = createContext({ show(_title: string) {}, signal: new AbortController().signal });

/** A screen's file. `needs` names what it cannot do without, each as a promise. */
export interface ScreenModule<Needs> {
  needs?: () => Needs;
  default: FunctionComponent<ScreenProps<() => Needs>>;
}

/** The address, what the screen needs, and a way to load that again. */
export type ScreenProps<Needs extends () => unknown> = Route &
  Gathered<ReturnType<Needs>> & { refresh: Refresh };

type Gathered<Needs> = { [Name in keyof Needs]: Awaited<Needs[Name]> };

async function gather(needs: object): Promise<{ today?: Today }> {
  const entries = Object.entries(needs).map(async ([name, need]) => [name, await need]);
  return Object.fromEntries(await Promise.all(entries));
}

/** The component draws nothing until it has a `Page`, which then replaces the screen before. */
export function mount<Needs>({ needs, default: Screen }: ScreenModule<Needs>, route: Route): void {
  const { signal } = route;
  if (signal.aborted) return;
  const root = document.createElement("div");
  let shown = false;
  const removed = () => {
    render(null, root);
    root.remove();
  };
  const show = (title: string) => {
    shown = true;
    present({ title, elements: [root], removed }, signal);
  };
  const Guarded = () => {
    const [error] = useErrorBoundary((error) => showFailure(error, signal));
    const load = () => gather(needs?.() ?? {});
    const needed = useLiveResource(load, [], ({ today }) => today?.date);
    const draw = (values: object) => (
      <Screen {...({ ...route, ...values, refresh: needed.refresh } as ScreenProps<() => Needs>)} />
    );
    return error ? null : <LoadedPage resource={needed}>{draw}</LoadedPage>;
  };
  signal.addEventListener("abort", () => shown || removed());
  find("main").prepend(root);
  render(
    <Mounted.Provider value={{ show, signal }}>
      <Guarded />
    </Mounted.Provider>,
    root,
  );
}

interface PageProps {
  title: string;
  /** More class names. */
  kind?: string;
  children?: ComponentChildren;
}

export function Page({ title, kind = "", children }: PageProps) {
  const { show, signal } = useContext(Mounted);
  useLayoutEffect(() => show(title), []);
  useLayoutEffect(() => void (signal.aborted || setTitle(title)), [title]);
  // A control that a change has removed would leave focus nowhere. One with its id succeeds it.
  const focused = document.activeElement;
  useLayoutEffect(() => {
    const lost = focused?.isConnected === false && document.activeElement === document.body;
    if (lost) (document.getElementById(focused.id) ?? find("h1")).focus({ preventScroll: true });
  });
  return (
    <div class={`page stack ${kind}`}>
      <h1 tabIndex={-1}>{title}</h1>
      {children}
    </div>
  );
}

/**
 * For the resource without which a screen has nothing to show. The children give the `Page`; until
 * then the screen before stays in sight, and a failure is a page of its own.
 */
export function LoadedPage<Value>(props: LoadedProps<Value>) {
  const { resource, children } = props;
  if (resource.state === "loading") return null;
  if (resource.state === "ready") return <>{children(resource.value)}</>;
  const exits = <LinkButton to="games" label={t("core.games")} />;
  return (
    <Page key="failure" title={t("core.failed")}>
      <Failure {...props} error={resource.error} exits={exits} />
    </Page>
  );
}

/** Stands in for a `Page`, in a screen that only leads to another. */
export function Redirect({ to }: { to: string }) {
  const { signal } = useContext(Mounted);
  // Leaving unmounts this screen, which cannot be done while it is being drawn.
  useLayoutEffect(() => queueMicrotask(() => signal.aborted || go(to, { replace: true })), []);
  return null;
}
