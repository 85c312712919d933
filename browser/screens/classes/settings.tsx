// What a teacher seldom changes.

import { api } from "../../lib/api.ts";
import { t } from "../../lib/text.ts";
import { Form } from "../../ui/action.tsx";
import { TextField } from "../../ui/fields.tsx";
import { useField } from "../../ui/hooks.ts";
import type { ClassProps } from "./types.ts";

export function Settings({ schoolClass, path, change }: ClassProps) {
  const title = useField(schoolClass.title);
  const save = () =>
    change(api("PATCH /classes/{class_id}", { path, body: { title: title.value } }));
  return (
    <Form kind="card" label={t("leagues.save")} submit={save} part="classes">
      <TextField label={t("classes.title")} {...title} required />
    </Form>
  );
}
