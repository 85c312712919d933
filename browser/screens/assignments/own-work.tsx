// A pupil's open assignments, with their own progress and the class's total.

import { api } from "../../lib/api.ts";
import { t } from "../../lib/text.ts";
import { ActionButton } from "../../ui/action.tsx";
import { usePolling } from "../../ui/polling.ts";
import { Loaded, useLiveResource } from "../../ui/resource.tsx";
import { lastDay } from "./dates.ts";
import { openNextWord } from "./play/next-word.ts";
import { Progress } from "./progress.tsx";
import type { OwnAssignment } from "./types.ts";

/** A class that is already signed in should see new work without being told to reload. */
const POLL_MS = 10_000;

const isDone = ({ found, size }: OwnAssignment) => found === size;

export function OwnWork() {
  const work = useLiveResource(() => api("GET /me/assignments"), []);
  usePolling(work, POLL_MS);
  return (
    <Loaded resource={work}>
      {({ assignments }) =>
        assignments.length ? (
          [...assignments.filter((it) => !isDone(it)), ...assignments.filter(isDone)].map((it) => (
            <Card key={it.id} assignment={it} />
          ))
        ) : (
          <p class="empty">{t("assignments.none_for_you")}</p>
        )
      }
    </Loaded>
  );
}

function Card({ assignment }: { assignment: OwnAssignment }) {
  const { id, title, ends, found, size, class_found, class_size, words, language } = assignment;
  const done = isDone(assignment);
  return (
    <section class="card stack own-assignment">
      <div class="card-head">
        <h2 id={`title-${id}`} translate={false}>
          <bdi>{title}</bdi>
        </h2>
        {done && <span class="badge good">{t("assignments.all_found")}</span>}
        {!done && ends && <span class="badge">{lastDay(ends)}</span>}
      </div>
      <Progress label={t("assignments.found_of", { found, count: size })} share={found / size} />
      {class_size > size && (
        <Progress
          kind="together"
          label={t("assignments.together", { count: class_found })}
          share={class_found / class_size}
        />
      )}
      {words && (
        <details>
          <summary>{t("assignments.the_list")}</summary>
          <p lang={language} translate={false}>
            {words.join(" · ")}
          </p>
        </details>
      )}
      {!done && (
        <ActionButton look="primary" run={() => openNextWord(id)} aria-describedby={`title-${id}`}>
          {t(found ? "assignments.carry_on" : "assignments.start")}
        </ActionButton>
      )}
    </section>
  );
}
