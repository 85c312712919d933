// A class's teachers: inviting one, handing the class over, and leaving it.

import { api } from "../../lib/api.ts";
import { isolate, t } from "../../lib/text.ts";
import { go } from "../../shell/router.ts";
import { ActionButton } from "../../ui/action.tsx";
import { ConfirmButton } from "../../ui/dialog.tsx";
import { LinkBox } from "../../ui/link-box.tsx";
import { Section } from "../../ui/parts.tsx";
import { getClass } from "./loading.ts";
import type { ClassProps, SchoolClass } from "./types.ts";

type Teacher = SchoolClass["teachers"][number];

export function Teachers(props: ClassProps) {
  const { owner, teachers } = props.schoolClass;
  return (
    <Section title={t("classes.teachers")}>
      <ul class="list">
        {teachers.map((teacher) => (
          <li key={teacher.id}>
            <bdi class="lines">{teacher.name}</bdi>
            {teacher.you && <span class="badge">{t("scores.you")}</span>}
            {teacher.owner ? (
              <span class="badge">{t("classes.owner")}</span>
            ) : (
              <Controls {...props} teacher={teacher} />
            )}
          </li>
        ))}
      </ul>
      {owner && <Invite {...props} />}
    </Section>
  );
}

function Controls({ schoolClass, path, change, teacher }: ClassProps & { teacher: Teacher }) {
  const remove = () =>
    api("DELETE /classes/{class_id}/teachers/{teacher_id}", {
      path: { ...path, teacher_id: teacher.id },
    });
  const handOver = () =>
    change(api("PUT /classes/{class_id}/owner", { path, body: { teacher: teacher.id } }));
  const button = (action: string, run: () => unknown) => (
    <ConfirmButton
      look="small"
      action={t(`classes.${action}`)}
      loss={t(`classes.${action}_loss`, { name: isolate(teacher.name) })}
      run={run}
    />
  );
  if (teacher.you)
    return button("leave", () => remove().then(() => go("classes", { replace: true })));
  if (!schoolClass.owner) return null;
  return (
    <>
      {button("hand_over", handOver)}
      {button("dismiss", () => change(remove().then(() => getClass(schoolClass.id))))}
    </>
  );
}

function Invite({ schoolClass: { invite }, path, change }: ClassProps) {
  if (!invite)
    return (
      <div class="actions">
        <ActionButton run={() => change(api("POST /classes/{class_id}/invite", { path }))}>
          {t("classes.invite")}
        </ActionButton>
      </div>
    );
  return (
    <LinkBox
      label={t("leagues.invite_link")}
      route={`co-teach/${invite}`}
      hint={t("classes.invite_hint")}
    >
      <ActionButton
        look="quiet"
        run={() => change(api("DELETE /classes/{class_id}/invite", { path }))}
      >
        {t("leagues.revoke")}
      </ActionButton>
    </LinkBox>
  );
}
