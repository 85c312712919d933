import { useMemo, useRef } from "preact/hooks";
import { playerId } from "../../lib/player.ts";
import { useRedraw, useSignal } from "../../ui/hooks.ts";
import { newRequestId } from "../../ui/request-id.ts";
import type { Draft, Edit } from "./draft.ts";
import { recallDraft, rememberDraft } from "./stored-drafts.ts";

export type Drafting = ReturnType<typeof useDraft>;

/** The draft of the list `id`, which this device keeps from the first edit until `forget`. */
export function useDraft(id: string, fresh: () => Draft) {
  const redraw = useRedraw();
  // The page may have another player by the time that this screen goes.
  const player = useMemo(playerId, []);
  const stored = useMemo(() => recallDraft(id), []);
  const state = useRef({
    draft: useMemo(() => stored ?? fresh(), []),
    edited: false,
  }).current;
  const store = () => state.edited && rememberDraft(id, state.draft, player);
  useSignal((signal) => {
    // Another tab may have stored its own since, and a reload should bring back this one's.
    addEventListener("pagehide", store, { signal });
  }, []);

  const edit: Edit = (change, how) => {
    state.draft = { ...change(state.draft), request_id: newRequestId() };
    state.edited = true;
    store();
    if (!how?.unseen) redraw();
  };
  const forget = () => {
    state.edited = false;
    rememberDraft(id, null, player);
  };
  return {
    draft: state.draft,
    latest: () => state.draft,
    edit,
    forget,
    resumed: stored !== null,
    unsaved: stored !== null || state.edited,
  };
}
