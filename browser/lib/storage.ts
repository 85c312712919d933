// What this device remembers. A key names the version of its format and the server's path, since
// two servers may share one origin. A change of format takes a new version.

const PREFIX = `lunisol:1:${new URL(".", location.href).pathname}:`;

/** What full or forbidden storage would not take. It lasts as long as the page. */
const unsaved = new Map<string, string>();

/** Reads a stored object. Fields that are missing or of the wrong type come from `defaults`. */
export function recall<Shape extends object>(name: string, defaults: Shape): Shape {
  try {
    const key = PREFIX + name;
    const stored = JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "{}");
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
  const key = PREFIX + name;
  unsaved.delete(key);
  try {
    if (value) localStorage.setItem(key, JSON.stringify(value));
    else localStorage.removeItem(key);
  } catch {
    if (value) unsaved.set(key, JSON.stringify(value));
  }
}

/** The stored names that begin with `start`, sorted. */
export function storedNames(start: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Storage is forbidden.
  }
  const wanted = [...keys].filter((key) => key.startsWith(PREFIX + start));
  return wanted.map((key) => key.slice(PREFIX.length)).sort();
}

/** Calls back when another tab changes a value whose name begins with `start`. */
export function watch(start: string, listener: () => void, signal?: AbortSignal): void {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX + start) && listener(), {
    signal,
  });
}
