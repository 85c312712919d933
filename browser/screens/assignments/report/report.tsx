// `#/report/CLASS/ASSIGNMENT`: who found and missed which words, kept up to date during a lesson.

import { api } from "../../../lib/api.ts";
import { variantName } from "../../../lib/games.ts";
import { isolate, t } from "../../../lib/text.ts";
import type { Route } from "../../../shell/router.ts";
import { LoadedPage, Page } from "../../../ui/page.tsx";
import { LinkButton } from "../../../ui/parts.tsx";
import { usePolling } from "../../../ui/polling.ts";
import { useLiveResource } from "../../../ui/resource.tsx";
import { BackToClass } from "../back-to-class.tsx";
import { describeDates } from "../dates.ts";
import type { Assignment, Path, Report } from "../types.ts";
import { Actions } from "./actions.tsx";
import { Grid } from "./grid.tsx";
import { Highlights } from "./highlights.tsx";

const POLL_MS = 4000;
const MOST_NAMED = 8;

async function load(path: Path) {
  const gone = t("assignments.gone");
  const [schoolClass, report] = await Promise.all([
    api("GET /classes/{class_id}", { path, gone }),
    api("GET /classes/{class_id}/assignments/{assignment_id}/report", { path, gone }),
  ]);
  return { schoolClass, report };
}

export default function ReportScreen({ arg }: Route) {
  const [class_id, assignment_id = ""] = arg.split("/");
  const path = { class_id, assignment_id };
  const loaded = useLiveResource(() => load(path), [arg]);
  usePolling(loaded, POLL_MS);
  const exits = <LinkButton to={`class/${class_id}`} label={t("assignments.to_class")} />;
  return (
    <LoadedPage resource={loaded} exits={exits}>
      {({ schoolClass, report }) => (
        <Page title={report.assignment.title} kind="report">
          <BackToClass schoolClass={schoolClass} />
          <div class="card-head">
            <p class="muted">{facts(report.assignment).join(" · ")}</p>
            <Actions {...{ path, schoolClass, report }} refresh={loaded.refresh} />
          </div>
          <Clueless {...report} />
          <Highlights report={report} />
          <Grid report={report} />
        </Page>
      )}
    </LoadedPage>
  );
}

/** With neither a clue nor the list, a pupil has only blank squares to go on. */
function Clueless({ assignment, words }: Report) {
  const bare = words.filter(({ clue }) => !clue).map(({ spelling }) => spelling);
  if (!bare.length || assignment.show_list || assignment.clue_after === null) return null;
  const named = bare.slice(0, MOST_NAMED).join(", ") + (bare.length > MOST_NAMED ? ", …" : "");
  return <p class="hint clueless">{t("assignments.clueless", { words: isolate(named) })}</p>;
}

function facts(assignment: Assignment) {
  const { size, variant, finished, assigned } = assignment;
  return [
    t("lists.count.all", { count: size }),
    variantName(variant),
    describeDates(assignment),
    t("assignments.finished_of", { finished, count: assigned }),
  ];
}
