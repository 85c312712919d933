import { useLayoutEffect, useRef } from "preact/hooks";

/** Shows, inside a component, an element that is built by hand. It is built once. */
export function Embed({ build }: { build: () => Node | Promise<Node> }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    void Promise.resolve(build()).then((node) => host.current?.replaceChildren(node));
  }, []);
  return <div ref={host} />;
}
