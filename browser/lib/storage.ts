// What this device remembers. A key names the version of its format and the server's path, since
// two servers may share one origin. A change of format takes a new version.

const PREFIX = `lunisol:1:${new URL(".", location.href).pathname}:`;

/** Reads a stored object. Fields that are missing or of the wrong type come from `defaults`. */
export function recall<Shape extends object>(name: string, defaults: Shape): Shape {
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

/** Null forgets the value. */
export function remember(name: string, value: object | null): void {
  try {
    if (value) localStorage.setItem(PREFIX + name, JSON.stringify(value));
    else localStorage.removeItem(PREFIX + name);
  } catch {
    // Storage is full or forbidden. Games are kept by the server, so play goes on.
  }
}

/** Calls back when another tab changes a stored value. */
export function watch(name: string, listener: () => void, signal?: AbortSignal): void {
  addEventListener("storage", (event) => event.key === PREFIX + name && listener(), { signal });
}
