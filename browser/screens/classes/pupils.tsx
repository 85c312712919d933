// A class's pupils, for its teachers. Pictures are a tap away, since the page may be projected.

import { api } from "../../lib/api.ts";
import { Mistake } from "../../lib/errors.ts";
import { isolate, t } from "../../lib/text.ts";
import { toast } from "../../lib/toast.ts";
import { ActionButton, Form } from "../../ui/action.tsx";
import { Dialog, openDialog } from "../../ui/dialog.tsx";
import { LinkButton, Section } from "../../ui/parts.tsx";
import { usePolling } from "../../ui/polling.ts";
import { POLL_MS } from "./loading.ts";
import { useNamesField } from "./names-field.tsx";
import { PupilDialog } from "./pupil-dialog.tsx";
import type { ClassProps, Pupil } from "./types.ts";

export function Pupils(props: ClassProps) {
  const { id, pupils } = props.schoolClass;
  usePolling(props, POLL_MS);
  const add = () => openDialog((close) => <Adding {...props} close={close} />);
  const edit = (pupil: Pupil) =>
    openDialog((close) => <PupilDialog {...{ ...props, pupil, close }} />);
  const buttons = (
    <div class="actions">
      {pupils.length > 0 && (
        <LinkButton to={`cards/${id}`} label={t("classes.print_cards")} look="small" />
      )}
      <ActionButton look={pupils.length ? "small" : "primary"} run={add}>
        {t("classes.add")}
      </ActionButton>
    </div>
  );
  return (
    <>
      <Paused {...props} />
      <Section title={t("classes.size", { count: pupils.length })} aside={buttons}>
        {pupils.length > 0 && <p class="hint">{t("classes.pupils_hint")}</p>}
        <ul class="pupil-list">
          {pupils.map((pupil) => (
            <li key={pupil.id}>
              <button onClick={() => edit(pupil)}>
                <bdi translate={false}>{pupil.name}</bdi>
                {pupil.signed_in && <span class="hint">{t("classes.signed_in")}</span>}
              </button>
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}

function Paused({ schoolClass, path, change }: ClassProps) {
  const paused = schoolClass.pupils.filter((it) => it.paused_for);
  const lift = ({ id }: Pupil) =>
    change(
      api("DELETE /classes/{class_id}/pupils/{pupil_id}/pause", {
        path: { ...path, pupil_id: id },
      }),
    );
  if (!paused.length) return null;
  return (
    <ul class="card list">
      {paused.map((pupil) => (
        <li key={pupil.id}>
          <span class="lines" id={`paused-${pupil.id}`}>
            {t("classes.paused", {
              name: isolate(pupil.name),
              minutes: Math.ceil(pupil.paused_for / 60),
            })}
          </span>
          <ActionButton
            look="small primary"
            run={() => lift(pupil)}
            aria-describedby={`paused-${pupil.id}`}
          >
            {t("classes.lift")}
          </ActionButton>
        </li>
      ))}
    </ul>
  );
}

function Adding({ schoolClass, path, change, close }: ClassProps & { close(): void }) {
  const { field, names } = useNamesField(schoolClass.language, schoolClass.id);
  const submit = async () => {
    const pupils = await names();
    if (!pupils.length) throw new Mistake(t("classes.names.none"));
    await change(api("POST /classes/{class_id}/pupils", { path, body: { pupils } }));
    close();
    toast(t("classes.added", { count: pupils.length }));
  };
  return (
    <Dialog title={t("classes.add")}>
      <Form label={t("classes.add_them")} submit={submit} part="classes">
        {field}
      </Form>
    </Dialog>
  );
}
