// `#/wall/ID`: the big screen. Every player can see it, so it draws nothing that they may not know.

import { useState } from "preact/hooks";
import { unless } from "../../../lib/errors.ts";
import { t } from "../../../lib/text.ts";
import type { Route } from "../../../shell/router.ts";
import { Button } from "../../../ui/action.tsx";
import { useSignal } from "../../../ui/hooks.ts";
import { LoadedPage, Page, Redirect } from "../../../ui/page.tsx";
import { LinkButton } from "../../../ui/parts.tsx";
import { useResource } from "../../../ui/resource.tsx";
import { HostSteps } from "../hosting/steps.tsx";
import { useRoom, type Live } from "../live/hooks.ts";
import { LiveRoom } from "../live/live-room.ts";
import { Clock, Countdown } from "../parts/clocks.tsx";
import { CutOff, Gone } from "../parts/notices.tsx";
import { describeFinished, describePlan, roundTitle } from "../parts/wording.ts";
import type { Room } from "../types.ts";
import { JoinReminder, Lobby } from "./lobby.tsx";
import { Playing } from "./playing.tsx";
import { hasTie, Podium } from "./podium.tsx";
import { Reveal, Words } from "./reveal.tsx";
import { useSounds } from "./sounds.ts";
import { Tools, useWholeScreen } from "./tools.tsx";

/** How long the last round's answer stays before the podium. */
const LAST_ANSWER_MS = 7000;

type Scene = Exclude<Room["phase"], "over"> | "words" | "podium";

export default function WallScreen({ arg }: Route) {
  const opened = useResource((signal) => unless("not_found", LiveRoom.open(arg, signal)), [arg]);
  return (
    <LoadedPage resource={opened}>
      {(live) => (live ? <Follow live={live} /> : <Gone />)}
    </LoadedPage>
  );
}

function Follow({ live }: Live) {
  const { id, next, host } = useRoom(live);
  if (live.state === "gone") return <Gone />;
  if (host && !next) return <Wall live={live} />;
  return <Redirect to={host ? `wall/${next}` : `seat/${id}`} />;
}

/** A room that ends in sight first shows its last answer. */
function useScene({ phase, format, answers }: Room) {
  const [watched] = useState(phase !== "over");
  const [chosen, choose] = useState<Scene>();
  const lastAnswer = watched && format === "rounds" && answers.length > 0;
  const waitForPodium = (signal: AbortSignal) => {
    if (phase !== "over") return;
    const timer = setTimeout(() => choose((it) => it ?? "podium"), LAST_ANSWER_MS);
    signal.addEventListener("abort", () => clearTimeout(timer));
  };
  useSignal(waitForPodium, [phase]);
  return [
    phase === "over" ? (chosen ?? (lastAnswer ? "words" : "podium")) : phase,
    choose,
  ] as const;
}

function titleOf(room: Room, scene: Scene) {
  if (scene === "lobby") return t("rooms.live");
  return scene === "podium" ? t("rooms.final") : roundTitle(room);
}

function captionOf(room: Room, scene: Scene) {
  const { players, format, total_solved } = room;
  if (scene === "lobby" || scene === "countdown") return null;
  if (scene === "podium") return hasTie(room) && <small>{t("rooms.tie")}</small>;
  if (format === "sprint") return t("rooms.solved_together", { count: total_solved });
  if (scene === "playing") return describeFinished(room);
  const solved = players.filter(({ status }) => status === "won").length;
  return t("rooms.solved_by", { solved, count: players.length });
}

function Wall({ live }: Live) {
  const { room } = live;
  const [scene, choose] = useScene(room);
  useSounds(room, scene);
  useWholeScreen();
  const over = room.phase === "over";
  const other = scene === "podium" ? "words" : "podium";
  return (
    <Page title={titleOf(room, scene)} kind={`wall at-${scene}`}>
      <p class="wall-plan">{describePlan(room)}</p>
      {scene === "playing" && <Clock live={live} ticks />}
      {!over && scene !== "lobby" && <JoinReminder room={room} />}
      <div class="wall-scene" key={scene}>
        {scene === "lobby" && <Lobby room={room} />}
        {scene === "countdown" && <Countdown live={live} ticks />}
        {scene === "playing" && <Playing room={room} />}
        {scene === "between" && <Reveal room={room} />}
        {scene === "words" && <Words room={room} />}
        {scene === "podium" && <Podium room={room} />}
      </div>
      <div class="wall-foot">
        <Tools live={live} />
        <p class="wall-count">{captionOf(room, scene)}</p>
        <div class="actions">
          {over && room.answers.length > 0 && (
            <Button onClick={() => choose(other)}>{t(`rooms.show.${other}`)}</Button>
          )}
          {over && room.round > 0 && (
            <LinkButton to={`room-results/${room.id}`} label={t("rooms.results")} />
          )}
          <HostSteps live={live} />
        </div>
      </div>
      <CutOff live={live} />
    </Page>
  );
}
