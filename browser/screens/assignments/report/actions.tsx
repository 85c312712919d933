// What a teacher does with a report: practise, print, download, change or delete.

import { useState } from "preact/hooks";
import { api, apiAddress } from "../../../lib/api.ts";
import { unless } from "../../../lib/errors.ts";
import { isolate, t } from "../../../lib/text.ts";
import { toast } from "../../../lib/toast.ts";
import { go } from "../../../shell/router.ts";
import { ActionButton, Button, Form } from "../../../ui/action.tsx";
import { ConfirmButton, Dialog, openDialog } from "../../../ui/dialog.tsx";
import { DownloadLink, SEPARATOR } from "../../../ui/download-link.tsx";
import { useRequestId } from "../../../ui/request-id.ts";
import type { Refresh } from "../../../ui/resource.tsx";
import { LONGEST_TITLE, TermsFields, termsToSend, type Terms } from "../fields.tsx";
import type { Path, Report, SchoolClass } from "../types.ts";

interface Props {
  path: Path;
  schoolClass: SchoolClass;
  report: Report;
  refresh: Refresh;
}

export function Actions(props: Props) {
  const { path, report } = props;
  const request = { path, gone: t("assignments.gone") };
  const request_id = useRequestId(path);
  const practise = async () => {
    const named = t("assignments.practice_title", { title: report.assignment.title });
    const body = { title: [...named].slice(0, LONGEST_TITLE).join(""), request_id };
    const route = "POST /classes/{class_id}/assignments/{assignment_id}/practice";
    const made = await api(route, { ...request, body });
    go(`report/${path.class_id}/${made.id}`);
    toast(t("assignments.practice_set", { count: made.assigned }));
  };
  const csv = apiAddress("GET /classes/{class_id}/assignments/{assignment_id}/report.csv", {
    path,
    query: { separator: SEPARATOR },
  });
  const check = () => api("GET /classes/{class_id}/assignments/{assignment_id}/report", request);
  const change = () => openDialog((close) => <ChangeDialog {...props} close={close} />);
  return (
    <div class="actions">
      {report.results.some(({ status }) => status === "lost") && (
        <ActionButton look="small primary" run={practise} part="assignments">
          {t("assignments.practise")}
        </ActionButton>
      )}
      <Button look="small" onClick={() => print()}>
        {t("assignments.print")}
      </Button>
      <DownloadLink class="button small" href={csv} check={check}>
        {t("assignments.download")}
      </DownloadLink>
      <Button id="change-assignment" look="small" onClick={change}>
        {t("assignments.change")}
      </Button>
    </div>
  );
}

function ChangeDialog({ path, schoolClass, report, refresh, close }: Props & { close(): void }) {
  const { title, starts, ends, pupils } = report.assignment;
  const [changed, setChanged] = useState<Partial<Terms>>({});
  const terms = { title, starts, ends: ends ?? "", pupils, ...changed };
  const request = { path, gone: t("assignments.gone") };
  const save = async () => {
    // Only what was touched is sent, so that a co-teacher's other changes stand.
    const touched = Object.entries(termsToSend(terms, schoolClass)).filter(([it]) => it in changed);
    const body = Object.fromEntries(touched);
    await api("PATCH /classes/{class_id}/assignments/{assignment_id}", { ...request, body });
    await refresh({ quietly: true });
    close();
  };
  const remove = async () => {
    await unless("gone", api("DELETE /classes/{class_id}/assignments/{assignment_id}", request));
    go(`class/${path.class_id}`, { replace: true });
  };
  return (
    <Dialog title={t("assignments.change")}>
      <Form label={t("assignments.save")} submit={save} part="assignments">
        <TermsFields
          schoolClass={schoolClass}
          terms={terms}
          onChange={(change) => setChanged({ ...changed, ...change })}
        />
      </Form>
      <ConfirmButton
        look="quiet danger"
        action={t("assignments.delete")}
        loss={t("assignments.delete_warning", { title: isolate(title) })}
        run={remove}
      />
    </Dialog>
  );
}
