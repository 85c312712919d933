import { useMemo } from "preact/hooks";

/**
 * For a request that makes something. It stays the same while the form does, so that a second try
 * after a lost answer gives what the first one made.
 */
export function useRequestId(form: unknown): string {
  return useMemo(newRequestId, [JSON.stringify(form)]);
}

/** Plain http has no crypto.randomUUID. */
export const newRequestId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
