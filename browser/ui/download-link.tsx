import type { ComponentChildren } from "preact";
import { api } from "../lib/api.ts";
import { h } from "../lib/dom.ts";
import { ActionError, useAction } from "./action.tsx";

/** Where the decimal mark is a comma, spreadsheets expect semicolons between cells. */
export const SEPARATOR = (1.5).toLocaleString().includes(",") ? ";" : ",";

interface Props {
  /** From `apiAddress`. */
  href: string;
  /** A request that is refused whenever the download would be. By default, for the player. */
  check?: () => Promise<unknown>;
  class?: string;
  children: ComponentChildren;
}

/** A page never hears that a download was refused, so it first makes a request of its own. */
export function DownloadLink({ check = () => api("GET /me"), ...props }: Props) {
  const download = useAction(async () => {
    await check();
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
