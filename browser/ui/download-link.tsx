import type { ComponentChildren } from "preact";
import { api } from "../lib/api.ts";
import { h } from "../lib/dom.ts";
import { ActionError, useAction } from "./action.tsx";

interface Props {
  /** From `apiAddress`. */
  href: string;
  class?: string;
  children: ComponentChildren;
}

/** A page never hears that a download was refused, so it first makes a request of its own. */
export function DownloadLink(props: Props) {
  const download = useAction(async () => {
    await api("GET /me");
    h("a", { href: props.href, download: "" }).click();
  });
  const onClick = (event: Event) => {
    event.preventDefault();
    void download.run();
  };
  return (
    <>
      <a {...props} download onClick={onClick} />
      <ActionError action={download} />
    </>
  );
}
