// `#/class/ID`, for its teachers, and its other pages, such as `#/class/ID/pupils`.

import { t } from "../../lib/text.ts";
import type { Route } from "../../shell/router.ts";
import { PageTabs } from "../../ui/page-tabs.tsx";
import { LoadedPage, Page } from "../../ui/page.tsx";
import { LinkButton } from "../../ui/parts.tsx";
import { refreshIfRefused, useLiveResource } from "../../ui/resource.tsx";
import { ClassWork } from "../assignments/class-work.tsx";
import { RoomBanners } from "../rooms/joining/banners.tsx";
import { PastRooms } from "../rooms/results/past-rooms.tsx";
import { ClassCode } from "./handout.tsx";
import { getClass } from "./loading.ts";
import { Pupils } from "./pupils.tsx";
import { Settings } from "./settings.tsx";
import type { ClassProps, SchoolClass } from "./types.ts";

function Work(props: ClassProps) {
  const { id } = props.schoolClass;
  return (
    <>
      <RoomBanners />
      <ClassWork classId={id} />
      <PastRooms of="class" id={id} />
    </>
  );
}

const PAGES = Object.entries({ work: Work, pupils: Pupils, settings: Settings });

export default function ClassScreen({ arg, query }: Route) {
  const [class_id, page] = arg.split("/");
  const path = { class_id };
  const loaded = useLiveResource(() => getClass(class_id), []);
  const change = (request: Promise<SchoolClass>) =>
    request.then(loaded.set, refreshIfRefused(loaded));
  const [current, Content] = PAGES.find(([name]) => name === page) ?? PAGES[0];
  return (
    <LoadedPage resource={loaded} part="classes">
      {(schoolClass) => (
        <Page title={schoolClass.title} kind="class-page">
          <WayIn {...schoolClass} />
          <PageTabs
            label={t("classes.class")}
            id="class"
            route={`class/${class_id}`}
            pages={PAGES.map(([name]) => [name, t(`classes.page.${name}`)])}
            current={current}
          />
          <Content {...{ schoolClass, query, path, change }} refresh={loaded.refresh} />
        </Page>
      )}
    </LoadedPage>
  );
}

function WayIn({ id, code, sign_in_open }: SchoolClass) {
  return (
    <div class="card-head class-head">
      <p class="muted">
        {sign_in_open ? [t("menu.code"), " ", <ClassCode code={code} />] : t("classes.closed")}
      </p>
      <LinkButton to={`projector/${id}`} label={t("classes.project")} look="small" />
    </div>
  );
}
