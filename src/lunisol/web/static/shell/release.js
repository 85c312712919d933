// Files are served from a folder named for their content. After an upgrade that folder is gone, so
// a tab left open cannot mix two releases: its next load fails, and it starts again.

const FOLDER = new URL("..", import.meta.url).pathname.split("/").slice(-3).join("/");

/** Reloads if the server has a newer client. Otherwise resolves to whether the server answered. */
export async function reloadIfUpgraded() {
  try {
    const response = await fetch(".", { cache: "no-cache" });
    if (!response.ok || (await response.text()).includes(FOLDER)) return response.ok;
  } catch {
    return false;
  }
  location.reload();
  return new Promise(() => {});
}

/** Installs the worker, which browsers allow only on https and localhost. */
export function installWorker() {
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}
