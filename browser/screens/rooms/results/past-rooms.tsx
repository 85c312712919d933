// A league's or a class's rooms, with the way to a new one.

import { api } from "../../../lib/api.ts";
import { variantName } from "../../../lib/games.ts";
import { locale, t } from "../../../lib/text.ts";
import { ActionButton } from "../../../ui/action.tsx";
import { LinkButton, Section } from "../../../ui/parts.tsx";
import { Loaded, useLiveResource } from "../../../ui/resource.tsx";
import { points } from "../parts/wording.ts";
import type { RoomSummary } from "../types.ts";

interface Rooms {
  rooms: RoomSummary[];
  next: string | null;
}

export function describeRoom({ ended_at, variant, format }: RoomSummary): string {
  const when = new Date(ended_at).toLocaleString(locale(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return [when, variantName(variant), t(`rooms.format.${format}`)].join(" · ");
}

export function PastRooms({ of, id }: { of: "league" | "class"; id: string }) {
  const load = (cursor?: string | null): Promise<Rooms> =>
    of === "league"
      ? api("GET /leagues/{league_id}/rooms", { path: { league_id: id }, query: { cursor } })
      : api("GET /classes/{class_id}/rooms", { path: { class_id: id }, query: { cursor } });
  const past = useLiveResource(() => load(), [id]);
  const showMore = async ({ rooms, next }: Rooms) => {
    const earlier = await load(next);
    past.set({ ...earlier, rooms: [...rooms, ...earlier.rooms] });
  };
  const host = <LinkButton to={`host?${of}=${id}`} label={t("menu.host")} look="small" />;
  return (
    <Section title={t("rooms.title")} aside={host}>
      <Loaded resource={past}>
        {({ rooms, next }) => (
          <>
            {rooms.length > 0 && <ul class="list past-rooms">{rooms.map(line)}</ul>}
            {!rooms.length && <p class="hint">{t("rooms.about")}</p>}
            {next && (
              <ActionButton look="small" run={() => showMore({ rooms, next })}>
                {t("scores.more")}
              </ActionButton>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}

function line(room: RoomSummary) {
  const { id, winners, best_score, total_solved, player_count } = room;
  const won = winners.length > 0;
  return (
    <li key={id}>
      <span class="rank" data-medal={won ? 1 : undefined} aria-hidden="true">
        {won ? "★" : "–"}
      </span>
      <span class="lines">
        <a href={`#/room-results/${id}`}>
          {won ? (
            <bdi translate={false}>{winners.join(", ")}</bdi>
          ) : (
            t("rooms.solved_together", { count: total_solved })
          )}
        </a>
        <span class="hint">
          {[
            describeRoom(room),
            t("rooms.players", { count: player_count }),
            won && points(best_score),
          ]
            .filter(Boolean)
            .join(" · ")}
        </span>
      </span>
    </li>
  );
}
