/** Loads something once for each argument. What has failed is tried afresh at the next call. */
export function once<Key extends [] | [string], Value>(
  load: (...key: Key) => Promise<Value>,
): (...key: Key) => Promise<Value> {
  const loaded = new Map<string | undefined, Promise<Value>>();
  return (...key) => {
    const value = loaded.get(key[0]) ?? load(...key);
    loaded.set(key[0], value);
    value.catch(() => loaded.delete(key[0]));
    return value;
  };
}
