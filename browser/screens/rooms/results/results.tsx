// `#/room-results/ID`: how a room ended, by player and by word.

import { api, apiAddress } from "../../../lib/api.ts";
import { hasCode, unless } from "../../../lib/errors.ts";
import { getVariant } from "../../../lib/games.ts";
import { formatNumber, t } from "../../../lib/text.ts";
import { toast } from "../../../lib/toast.ts";
import { go, type Route } from "../../../shell/router.ts";
import { ConfirmButton } from "../../../ui/dialog.tsx";
import { DownloadLink, SEPARATOR } from "../../../ui/download-link.tsx";
import { LoadedPage, Page, Redirect } from "../../../ui/page.tsx";
import { Figures, LinkButton } from "../../../ui/parts.tsx";
import { useLiveResource } from "../../../ui/resource.tsx";
import { RoomBanners } from "../joining/banners.tsx";
import type { Room } from "../types.ts";
import { describeRoom } from "./past-rooms.tsx";
import { ByPlayer, ByWord, OwnGames } from "./tables.tsx";

async function load(room_id: string) {
  const path = { room_id };
  // A league's members may read the results of a room that they were not in.
  const [results, room] = await Promise.all([
    api("GET /rooms/{room_id}/results", { path }),
    unless("not_found", api("GET /rooms/{room_id}", { path })),
  ]);
  return { results, room, reviewed: Boolean((await getVariant(results.variant))?.reviewed) };
}

export default function Results({ arg }: Route) {
  const loaded = useLiveResource(() => load(arg), [arg]);
  const path = { room_id: arg };
  if (loaded.state === "failed" && hasCode(loaded.error, "game_not_over"))
    return <Redirect to={`seat/${arg}`} />;
  const csv = apiAddress("GET /rooms/{room_id}/results.csv", {
    path,
    query: { separator: SEPARATOR },
  });
  return (
    <LoadedPage resource={loaded}>
      {({ results, room, reviewed }) => (
        <Page title={t("rooms.results")} kind="room-results">
          <p class="muted">{describeRoom(results)}</p>
          <RoomBanners expected={Boolean(room && !room.next)} />
          <div class="card">
            <Figures
              part="rooms.figure"
              values={{
                players: formatNumber(results.player_count),
                solved: formatNumber(results.total_solved),
                points: formatNumber(results.total_score),
              }}
            />
          </div>
          <OwnGames results={results} reviewed={reviewed} />
          <ByPlayer results={results} />
          <ByWord results={results} />
          <div class="actions">
            <DownloadLink
              class="button"
              href={csv}
              check={() => api("GET /rooms/{room_id}/results", { path })}
            >
              {t("rooms.csv")}
            </DownloadLink>
            {room?.host && <HostsActions room={room} />}
          </div>
        </Page>
      )}
    </LoadedPage>
  );
}

function HostsActions({ room: { id, host, next } }: { room: Room }) {
  const erase = async () => {
    await unless("not_found", api("DELETE /rooms/{room_id}", { path: { room_id: id } }));
    const home = host?.class_id
      ? `class/${host.class_id}`
      : host?.league && `league/${host.league}`;
    go(home || "host", { replace: true });
    toast(t("rooms.deleted"));
  };
  return (
    <>
      {!next && <LinkButton to={`wall/${id}`} label={t("rooms.to_wall")} />}
      <ConfirmButton action={t("rooms.delete")} loss={t("rooms.delete.loss")} run={erase} />
    </>
  );
}
