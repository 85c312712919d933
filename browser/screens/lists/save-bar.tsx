import type { ComponentChildren } from "preact";
import { t } from "../../lib/text.ts";
import { go, showScreen } from "../../shell/router.ts";
import { ActionButton, ActionError, Button } from "../../ui/action.tsx";
import { confirm } from "../../ui/dialog.tsx";
import { LinkButton } from "../../ui/parts.tsx";
import { isEmpty } from "./draft.ts";
import { NEW } from "./stored-drafts.ts";
import type { Drafting } from "./use-draft.ts";
import type { Saving, Target } from "./use-saving.ts";

type Props = Drafting & Target & { saving: Saving; children: ComponentChildren };

/** Stays in sight at the foot of the editor, with whatever keeps the list from being saved. */
export function SaveBar({ id, next, draft, unsaved, forget, saving, children }: Props) {
  const { conflict, busy } = saving;
  const gone = conflict?.revision === null;
  const discard = async () => {
    const loss = t(id === NEW ? "lists.discard_new" : "lists.discard_changes");
    if (!isEmpty(draft) && !(await confirm({ loss, action: t("lists.discard") }))) return;
    forget();
    if (gone) go(next ?? "lists", { replace: true });
    else await showScreen();
  };
  const save = (label: string, to: string, revision: number, look = "primary") => (
    <Button
      id={look ? "list-save" : undefined}
      look={look}
      busy={busy}
      onClick={() => saving.run(to, revision)}
    >
      {t(label)}
    </Button>
  );
  return (
    <div class="save-bar stack">
      {children}
      {conflict && (
        <p class="error" role="alert">
          {t(gone ? "lists.deleted_elsewhere" : "lists.changed_elsewhere")}
        </p>
      )}
      <ActionError action={saving} />
      <div class="actions">
        {unsaved ? (
          <ActionButton look="quiet" run={discard}>
            {t("lists.discard")}
          </ActionButton>
        ) : (
          <LinkButton look="quiet" to={next ?? "lists"} label={t("core.close")} />
        )}
        {conflict && !gone && save("lists.overwrite", id, conflict.revision!, "")}
        {conflict ? save("lists.save_as_new", NEW, 0) : save("lists.save", id, draft.revision)}
      </div>
    </div>
  );
}
