// What the screens about one class ask the server for.

import { api } from "../../lib/api.ts";
import { t } from "../../lib/text.ts";

/** How often a screen asks who has signed in. */
export const POLL_MS = 3000;

export const classRequest = (class_id: string) => ({ path: { class_id }, gone: t("classes.gone") });

export const getClass = (id: string) => api("GET /classes/{class_id}", classRequest(id));
