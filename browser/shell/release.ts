// Files are served from a folder named for their content. After an upgrade that folder is gone, so
// a tab left open cannot mix two releases: its next load fails, and it starts again.

import { t } from "../lib/text.ts";
import { toast } from "../lib/toast.ts";

const FOLDER = new URL(".", import.meta.url).pathname.split("/").slice(-3).join("/");

let wasOffline = false;

/**
 * Follows a file that failed to load. Reloads if the server has a newer client, or is back after
 * an earlier failure: some browsers never retry a failed module. Otherwise resolves to whether the
 * server answered.
 */
export async function reloadIfStale(): Promise<boolean> {
  const page = await fetch(".", { cache: "no-cache" })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (page === null) {
    wasOffline = true;
    return false;
  }
  if (page.includes(FOLDER) && !wasOffline) return true;
  location.reload();
  return new Promise(() => {});
}

/** Takes files that are loading ahead of need. If one fails, that is reported when it is needed. */
export function prefetch(...loading: Promise<unknown>[]): void {
  Promise.all(loading).catch(() => (wasOffline = true));
}

/** Tells the player that something on demand could not be shown. */
export async function reportFailure(error: unknown): Promise<void> {
  const reachable = await reloadIfStale();
  if (reachable) console.error(error);
  toast(t(reachable ? "core.error.unexpected" : "core.error.offline"));
}

/** Installs the worker, which browsers allow only on https and localhost. */
export function installWorker(): void {
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}
