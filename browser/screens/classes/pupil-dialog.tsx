// One pupil, for their teacher: their pictures and card, their name, and removing them.

import { useState } from "preact/hooks";
import { api } from "../../lib/api.ts";
import { isolate, t } from "../../lib/text.ts";
import { ActionButton, Form } from "../../ui/action.tsx";
import { confirm, Dialog } from "../../ui/dialog.tsx";
import { TextField, VERBATIM } from "../../ui/fields.tsx";
import { useField } from "../../ui/hooks.ts";
import { LinkButton } from "../../ui/parts.tsx";
import { PictureRow } from "./pictures.tsx";
import type { ClassProps, Pupil } from "./types.ts";

export function PupilDialog(props: ClassProps & { pupil: Pupil; close(): void }) {
  const { pupil, change, close } = props;
  const path = { ...props.path, pupil_id: pupil.id };
  const [pictures, setPictures] = useState(pupil.pictures);
  const name = useField(pupil.name);
  const ask = (action: "renew" | "remove") =>
    confirm({
      action: t(`classes.${action}`),
      loss: t(`classes.${action}_loss`, { name: isolate(pupil.name) }),
    });
  const renew = async () => {
    if (!(await ask("renew"))) return;
    const request = api("POST /classes/{class_id}/pupils/{pupil_id}/pictures", { path });
    await change(request);
    setPictures((await request).pupils.find(({ id }) => id === pupil.id)?.pictures ?? []);
  };
  const rename = async () => {
    const body = { name: name.value };
    await change(api("PATCH /classes/{class_id}/pupils/{pupil_id}", { path, body }));
    close();
  };
  const remove = async () => {
    if (!(await ask("remove"))) return;
    await change(api("DELETE /classes/{class_id}/pupils/{pupil_id}", { path }));
    close();
  };
  return (
    <Dialog title={pupil.name} kind="small pupil">
      <PictureRow names={pictures} />
      <div class="actions">
        <LinkButton
          to={`cards/${path.class_id}?pupil=${pupil.id}`}
          label={t("classes.print_card")}
          look="small"
        />
        <ActionButton look="small" run={renew}>
          {t("classes.renew")}
        </ActionButton>
      </div>
      <Form label={t("classes.rename")} look="" submit={rename} part="classes">
        <TextField label={t("account.name")} {...name} required autocomplete="off" {...VERBATIM} />
      </Form>
      <ActionButton look="danger" run={remove}>
        {t("classes.remove")}
      </ActionButton>
    </Dialog>
  );
}
