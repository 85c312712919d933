import { api } from "../../../lib/api.ts";
import { explain, hasCode } from "../../../lib/errors.ts";
import { t } from "../../../lib/text.ts";
import { toast } from "../../../lib/toast.ts";
import { go } from "../../../shell/router.ts";

/** Opens the pupil's unfinished or next word. If there is none, the front page says why. */
export async function openNextWord(assignment: string): Promise<void> {
  try {
    const body = { mode: "assignment", assignment } as const;
    go(`game/${(await api("POST /games", { body, gone: t("assignments.withdrawn") })).id}`);
  } catch (error) {
    if (!hasCode(error, "assignment_done", "assignment_closed", "gone")) throw error;
    go("my-class");
    toast(explain(error));
  }
}
