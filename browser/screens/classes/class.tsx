// `#/class/ID`, for its teachers, and its other pages, such as `#/class/ID/pupils`.

import { api } from "../../lib/api.ts";
import { isFinal } from "../../lib/errors.ts";
import { t } from "../../lib/text.ts";
import type { Route } from "../../shell/router.ts";
import { PageTabs } from "../../ui/page-tabs.tsx";
import { LoadedPage, Page } from "../../ui/page.tsx";
import { useLiveResource } from "../../ui/resource.tsx";
import { ClassWork } from "../assignments/class-work.tsx";
import { Pupils } from "./pupils.tsx";
import { Settings } from "./settings.tsx";
import type { ClassProps, SchoolClass } from "./types.ts";

function Work(props: ClassProps) {
  return (
    <>
      <p class="muted">{t("classes.size", { count: props.schoolClass.pupils.length })}</p>
      <ClassWork classId={props.schoolClass.id} />
    </>
  );
}

const PAGES = Object.entries({ work: Work, pupils: Pupils, settings: Settings });

export default function ClassScreen({ arg, query }: Route) {
  const [class_id, page] = arg.split("/");
  const path = { class_id };
  const gone = t("classes.gone");
  const loaded = useLiveResource(() => api("GET /classes/{class_id}", { path, gone }), []);
  const change = (request: Promise<SchoolClass>) =>
    request.then(loaded.set, async (error: unknown) => {
      // A refusal may mean that the page is out of date.
      if (isFinal(error)) await loaded.refresh({ quietly: true });
      throw error;
    });
  const [current, Content] = PAGES.find(([name]) => name === page) ?? PAGES[0];
  return (
    <LoadedPage resource={loaded}>
      {(schoolClass) => (
        <Page title={schoolClass.title} kind="class-page">
          <PageTabs
            label={t("classes.class")}
            id="class"
            route={`class/${class_id}`}
            pages={PAGES.map(([name]) => [name, t(`classes.page.${name}`)])}
            current={current}
          />
          <Content {...{ schoolClass, query, path, change }} />
        </Page>
      )}
    </LoadedPage>
  );
}
