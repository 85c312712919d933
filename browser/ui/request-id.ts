import { useMemo } from "preact/hooks";

/**
 * For a request that makes something. It stays the same while the form does, so that a second try
 * after a lost answer gives what the first one made.
 */
export function useRequestId(form: unknown): string {
  // Plain http has no crypto.randomUUID.
  const draw = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
  return useMemo(draw, [JSON.stringify(form)]);
}
