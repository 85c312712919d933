// What this device remembers. A key names the version of its format and the server's path, since
// two servers may share one origin. A change of format takes a new version.

const PREFIX = `lunisol:1:${new URL(".", location.href).pathname}:`;

/**
 * Reads a stored object. Fields that are missing or of the wrong type come from `defaults`.
 * @template {Record<string, unknown>} Shape
 * @param {string} name
 * @param {Shape} defaults
 * @returns {Shape}
 */
export function recall(name, defaults) {
  try {
    const stored = JSON.parse(localStorage.getItem(PREFIX + name) ?? "{}");
    const fields = Object.entries(defaults).map(([field, fallback]) => [
      field,
      stored[field]?.constructor === fallback?.constructor ? stored[field] : fallback,
    ]);
    return Object.fromEntries(fields);
  } catch {
    return { ...defaults };
  }
}

/**
 * @param {string} name
 * @param {object | null} value Null forgets it.
 */
export function remember(name, value) {
  try {
    if (value) localStorage.setItem(PREFIX + name, JSON.stringify(value));
    else localStorage.removeItem(PREFIX + name);
  } catch {
    // Storage is full or forbidden. Games are kept by the server, so play goes on.
  }
}

/**
 * Calls back when another tab changes a stored value.
 * @param {string} name
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function watch(name, listener, signal) {
  addEventListener("storage", (event) => event.key === PREFIX + name && listener(), { signal });
}
