// Saving a draft, and what can be done when its list has changed or gone meanwhile.

import { useState } from "preact/hooks";
import { api, timezone } from "../../lib/api.ts";
import { hasCode, Mistake } from "../../lib/errors.ts";
import { t } from "../../lib/text.ts";
import { toast } from "../../lib/toast.ts";
import { go } from "../../shell/router.ts";
import { useAction } from "../../ui/action.tsx";
import { handBack } from "./choosing.tsx";
import { cellKey, withAdded, type Draft, type Place } from "./draft.ts";
import { check, isKept, linesOf, PATIENCE_MS, tableOf } from "./lines.ts";
import { NEW } from "./stored-drafts.ts";
import type { Drafting } from "./use-draft.ts";

const MOST_ENTRIES = 5000;

export interface Target {
  id: string;
  /** The route that asked for the list. */
  next: string | null;
  signal: AbortSignal;
}

/** With the revision that is there now, or null if the list is gone. */
type Conflict = { revision: number | null };

export type Saving = ReturnType<typeof useSaving>;

export function useSaving({ id, next, signal, ...drafting }: Drafting & Target, reading: boolean) {
  const [conflict, setConflict] = useState<Conflict>();
  const [sending, setSending] = useState(false);

  const send = async (draft: Draft, list_id: string, revision: number) => {
    const title = draft.title.trim() || t("lists.untitled");
    const list = { title, entries: await entriesOf(draft) };
    if (list_id === NEW) {
      const body = { ...list, language: draft.language, request_id: draft.request_id };
      return api("POST /lists", { body, patience: PATIENCE_MS });
    }
    const body = { ...list, revision, timezone };
    return api("PUT /lists/{list_id}", { path: { list_id }, body, patience: PATIENCE_MS });
  };
  const action = useAction(async (list_id: string, revision: number) => {
    if (reading) return;
    setSending(true);
    try {
      const saved = await send(withAdded(drafting.latest()), list_id, revision);
      drafting.forget();
      toast(t("lists.saved"));
      if (signal.aborted) return;
      if (next && list_id === NEW) handBack(saved.id);
      go(next ?? "lists", { replace: true });
    } catch (error) {
      setSending(false);
      if (hasCode(error, "stale_list")) setConflict({ revision: Number(error.problem.revision) });
      else if (hasCode(error, "not_found")) setConflict({ revision: null });
      else throw error;
    }
  }, "lists");
  return { ...action, sending, conflict };
}

/** Entries that cannot be played are saved too, to be mended later, while there is room for them. */
async function entriesOf(draft: Draft) {
  const checked = await check(tableOf(draft));
  // The server goes down each column where that is a group.
  const order = new Map(checked.entries.map((it, index) => [cellKey(it), index]));
  const rank = (it: Place) =>
    it.row < draft.rows.length ? (order.get(cellKey(it)) ?? 0) : order.size;
  const all = linesOf(draft, checked)
    .flatMap((line) => line.entries)
    .filter(({ dropped }) => !dropped)
    .sort((one, other) => rank(one) - rank(other));
  if (!all.some(isKept)) throw new Mistake(t("lists.nothing_to_save"));
  const saved = all.length > MOST_ENTRIES ? all.filter((it) => it.own || isKept(it)) : all;
  return saved.map(({ spelling, clue, group, verdict }) => ({
    spelling: verdict?.spelling || spelling,
    clue,
    group,
  }));
}
