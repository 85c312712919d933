import { useMemo, useRef } from "preact/hooks";
import { useResource } from "../../ui/resource.tsx";
import type { Draft } from "./draft.ts";
import { check, linesOf, tableOf, type Checked } from "./lines.ts";

/** Taps and keys that come closer together than this make one request. */
const PAUSE_MS = 200;

/** The draft's lines. They follow each edit at once, and keep their verdicts until new ones come. */
export function useCheck(draft: Draft, ofFile?: Checked) {
  const { language, rows, columns, proposed, roles, changes, typed } = draft;
  const inputs = [language, rows, columns, proposed, roles, changes, typed];
  const last = useRef<Checked>(null);
  const asRead = rows === ofFile?.rows && !draft.corrected && !typed.length ? ofFile : null;
  const checking = useResource(async (signal) => {
    if (asRead) return asRead;
    if (last.current) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    return signal.aborted ? null : check(tableOf(draft));
  }, inputs);
  last.current = checking.value ?? asRead ?? last.current;
  const checked = last.current ?? undefined;
  const lines = useMemo(() => linesOf(draft, checked), [...inputs, checked]);
  return { lines, checking };
}
