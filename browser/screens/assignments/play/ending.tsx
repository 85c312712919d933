// The end of one word of an assignment: its spelling and meaning, and on to the next.

import { startAnother } from "../../../game/new-game.ts";
import { t } from "../../../lib/text.ts";
import type { View } from "../../../lib/types.ts";
import { Button } from "../../../ui/action.tsx";
import { Dialog, openDialog } from "../../../ui/dialog.tsx";
import { LinkButton } from "../../../ui/parts.tsx";
import { Progress } from "../progress.tsx";
import type { Note } from "../types.ts";

export function openWordEnding(view: View, { found, size, closed }: Note) {
  const { status, ending, language } = view;
  const done = found === size;
  const more = !done && !closed;
  const outlook = t(closed ? "assignments.error.assignment_closed" : "assignments.comes_back");
  const actions = (
    <>
      <LinkButton to="my-class" label={t("assignments.my_work")} look={more ? "" : "primary"} />
      {more && (
        <Button look="primary" autofocus onClick={() => startAnother(view)}>
          {t("assignments.next")}
        </Button>
      )}
    </>
  );
  const title = t(done ? "assignments.all_found" : `ending.${status}`);
  const draw = () => (
    <Dialog title={title} kind={`ending word-ending ${status}`} actions={actions}>
      <ul class="answers" translate={false}>
        {ending?.entries?.map(({ spelling, clue }) => (
          <li class={status === "won" ? "found" : "missed"}>
            <b lang={language}>{spelling}</b>
            {clue && <p class="hint">{clue}</p>}
          </li>
        ))}
      </ul>
      <div class="stack">
        <Progress label={t("assignments.found_of", { found, count: size })} share={found / size} />
        {status === "lost" && <p class="hint">{outlook}</p>}
      </div>
    </Dialog>
  );
  void openDialog(draw, "ending");
}
