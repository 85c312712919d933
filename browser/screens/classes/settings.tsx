// What a teacher seldom changes.

import { useState } from "preact/hooks";
import { api, timezone } from "../../lib/api.ts";
import { getLanguages } from "../../lib/games.ts";
import type { Body } from "../../lib/routes.ts";
import { isolate, t } from "../../lib/text.ts";
import { toast } from "../../lib/toast.ts";
import { go } from "../../shell/router.ts";
import { ActionButton, ActionError, Form, useAction } from "../../ui/action.tsx";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { TextField, Toggle, type Controlled } from "../../ui/fields.tsx";
import { LanguagePicker } from "../../ui/offer.tsx";
import { Section } from "../../ui/parts.tsx";
import { Loaded, useResource } from "../../ui/resource.tsx";
import { ClassCode } from "./handout.tsx";
import { Teachers } from "./teachers.tsx";
import type { ClassProps } from "./types.ts";

const LONGEST_TITLE = 60;

type Edits = Body<"PATCH /classes/{class_id}">;
type Props = ClassProps & { save(edits: Edits): Promise<void> };

export function TitleField(props: Omit<Controlled<string>, "label">) {
  const limits = { required: true, maxLength: LONGEST_TITLE, autocomplete: "off" };
  return <TextField label={t("classes.title")} {...{ ...limits, ...props }} />;
}

export function Settings(props: ClassProps) {
  const { schoolClass, path, change } = props;
  const { owner, title, pupils } = schoolClass;
  const save = (body: Edits) => change(api("PATCH /classes/{class_id}", { path, body }));
  const remove = async () => {
    await api("DELETE /classes/{class_id}", { path, gone: t("classes.gone") });
    go("classes", { replace: true });
    toast(t("classes.deleted"));
  };
  const loss = t("classes.delete_loss", { title: isolate(title), count: pupils.length });
  return (
    <>
      <SignIn {...props} save={save} />
      <Details {...props} save={save} />
      <Teachers {...props} />
      {owner && (
        <div class="actions">
          <ConfirmButton action={t("classes.delete")} loss={loss} run={remove} />
        </div>
      )}
    </>
  );
}

function SignIn({ schoolClass, path, change, save }: Props) {
  const { code, sign_in_open, timezone: zone } = schoolClass;
  const open = useAction((sign_in_open: boolean) => save({ sign_in_open }));
  const [here] = timezone.split(",");
  return (
    <Section title={t("classes.signing_in")}>
      <Toggle
        label={t("classes.is_open")}
        hint={t("classes.is_open_hint")}
        value={sign_in_open}
        onChange={open.run}
      />
      <ActionError action={open} />
      <div class="card-head">
        <p>
          {t("menu.code")} <ClassCode code={code} />
        </p>
        <ConfirmButton
          look="small"
          action={t("classes.change_code")}
          loss={t("classes.change_code_loss")}
          run={() => change(api("POST /classes/{class_id}/code", { path }))}
        />
      </div>
      <div class="card-head">
        <p class="hint">{t("classes.day_ends", { zone: zone ?? t("classes.server_zone") })}</p>
        {zone !== here && (
          <ActionButton look="small" run={() => save({ timezone })}>
            {t("classes.use_zone", { zone: here })}
          </ActionButton>
        )}
      </div>
    </Section>
  );
}

function Details({ schoolClass, save }: Props) {
  // Only what was edited here is sent, so that it cannot undo a colleague's change.
  const [edits, setEdits] = useState<Edits>({});
  const languages = useResource(() => getLanguages(), []);
  const bound = (name: "title" | "language") => ({
    value: edits[name] ?? schoolClass[name],
    onChange: (value: string) => setEdits({ ...edits, [name]: value }),
  });
  const submit = async () => {
    await save(edits);
    setEdits((now) => (now === edits ? {} : now));
    toast(t("leagues.saved"));
  };
  return (
    <Form kind="card account" label={t("leagues.save")} look="" submit={submit} part="classes">
      <div class="columns">
        <TitleField {...bound("title")} />
        <Loaded resource={languages}>
          {(languages) => <LanguagePicker languages={languages} {...bound("language")} />}
        </Loaded>
      </div>
    </Form>
  );
}
