// A class's assignments, for its teachers.

import { useState } from "preact/hooks";
import { api } from "../../lib/api.ts";
import { t } from "../../lib/text.ts";
import { Button } from "../../ui/action.tsx";
import { LinkButton, Section } from "../../ui/parts.tsx";
import { Loaded, useLiveResource } from "../../ui/resource.tsx";
import { describeDates } from "./dates.ts";
import { Progress } from "./progress.tsx";
import type { Assignment } from "./types.ts";

export function ClassWork({ classId }: { classId: string }) {
  const set = <LinkButton look="primary" to={`assign/${classId}`} label={t("assignments.set")} />;
  return (
    <Section title={t("assignments.title")} aside={set}>
      <From classId={classId} />
    </Section>
  );
}

/** One page of them, and then the older ones if they are asked for. */
function From({ classId, cursor }: { classId: string; cursor?: string }) {
  const request = { path: { class_id: classId }, query: { cursor } };
  const page = useLiveResource(
    () => api("GET /classes/{class_id}/assignments", request),
    [classId, cursor],
  );
  const [more, setMore] = useState(false);
  return (
    <Loaded resource={page}>
      {({ assignments, next }) => (
        <>
          {assignments.map((it) => (
            <Line key={it.id} classId={classId} assignment={it} />
          ))}
          {!assignments.length && !cursor && <p class="empty">{t("assignments.none")}</p>}
          {next && more && <From classId={classId} cursor={next} />}
          {next && !more && (
            <Button look="quiet" onClick={() => setMore(true)}>
              {t("assignments.older")}
            </Button>
          )}
        </>
      )}
    </Loaded>
  );
}

function Line({ classId, assignment }: { classId: string; assignment: Assignment }) {
  const { id, title, size, assigned, finished, found, phase } = assignment;
  return (
    <a class={`assignment-line ${phase}`} href={`#/report/${classId}/${id}`}>
      <div>
        <h3 translate={false}>
          <bdi>{title}</bdi>
        </h3>
        <p class="hint">
          {[t("lists.count.all", { count: size }), describeDates(assignment)].join(" · ")}
        </p>
      </div>
      <Progress
        kind="together"
        label={t("assignments.finished_of", { finished, count: assigned })}
        share={found / (size * assigned)}
      />
    </a>
  );
}
