// What the screens about one class ask the server for.

import { api } from "../../lib/api.ts";
import { t } from "../../lib/text.ts";
import { useInterval } from "../../ui/hooks.ts";
import type { Refresh } from "../../ui/resource.tsx";

const POLL_MS = 3000;

export const classRequest = (class_id: string) => ({ path: { class_id }, gone: t("classes.gone") });

export const getClass = (id: string) => api("GET /classes/{class_id}", classRequest(id));

/** Keeps up with pupils' signing in, while the page is in sight. */
export function usePolling(refresh: Refresh): void {
  useInterval(() => document.hidden || refresh({ quietly: true }), POLL_MS);
}
