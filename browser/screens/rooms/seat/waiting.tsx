// A player's pages around the board: the lobby, the countdown, a round's result and the end.

import { api } from "../../../lib/api.ts";
import { formatNumber, t } from "../../../lib/text.ts";
import { go } from "../../../shell/router.ts";
import { ActionButton } from "../../../ui/action.tsx";
import { confirm } from "../../../ui/dialog.tsx";
import { Page } from "../../../ui/page.tsx";
import { LinkButton } from "../../../ui/parts.tsx";
import { ClassCode } from "../../classes/handout.tsx";
import { ControlsButton } from "../hosting/controls.tsx";
import { HostSteps, Start } from "../hosting/steps.tsx";
import { useRoom, useSecondsUntil, type Live } from "../live/hooks.ts";
import type { LiveRoom } from "../live/live-room.ts";
import { Answers } from "../parts/answers.tsx";
import { Countdown } from "../parts/clocks.tsx";
import { CutOff, Gone } from "../parts/notices.tsx";
import { Name, Token } from "../parts/player.tsx";
import { Ranking } from "../parts/ranking.tsx";
import { Total } from "../parts/total.tsx";
import { describePlan, describeStanding, isPlaced, roundTitle } from "../parts/wording.ts";
import type { Room, RoomPlayer } from "../types.ts";
import { LateMoves } from "./late-moves.tsx";

const MOST_ROWS = 5;
const MEDALS = 3;

interface Props extends Live {
  room: Room;
  you: RoomPlayer;
}

export const waitingPages = (live: LiveRoom) => () => <Waiting live={live} />;

function Waiting({ live }: Live) {
  const room = useRoom(live);
  const { you, phase } = room;
  if (live.state === "gone" || !you) return <Gone />;
  // The countdown stays until the board has come.
  const scene = phase === "playing" ? "countdown" : phase;
  const titles = {
    lobby: t("rooms.you_are_in"),
    countdown: roundTitle(room),
    between: t(you.status === "won" ? "ending.won" : "ending.lost"),
    over: t(you.rank === 1 && you.score ? "rooms.you_won" : "rooms.over"),
  };
  const props = { live, room, you };
  return (
    <Page key={scene} title={titles[scene]} kind="room-page">
      <CutOff live={live} />
      {scene === "lobby" && <Lobby {...props} />}
      {scene === "countdown" && <Countdown live={live} />}
      {scene === "between" && <Between {...props} />}
      {scene === "over" && <Over {...props} />}
      {(scene === "lobby" || scene === "between") && <Leave live={live} />}
    </Page>
  );
}

function Lobby(props: Props) {
  const { room, you } = props;
  return (
    <>
      <p class="room-you">
        <Token {...you} />
        <Name {...you} />
      </p>
      <div class="card stack">
        <b>{describePlan(room)}</b>
        <p class="hint">{t("rooms.how_to_win")}</p>
        <p class="muted">
          {t("rooms.players", { count: room.player_count })}
          {room.code && !room.locked && [" · ", <ClassCode code={room.code} />]}
        </p>
      </div>
      <Onward {...props} />
    </>
  );
}

function Between(props: Props) {
  const { room, you } = props;
  return (
    <>
      {room.game && <LateMoves game={room.game} won={you.status === "won"} />}
      <Answers room={room} />
      <p class="room-standing">
        {Boolean(you.gained) && <b class="badge good">+{formatNumber(you.gained)}</b>}
        {describeStanding(you, room.player_count)}
      </p>
      <Onward {...props} />
      <Scores {...props} />
    </>
  );
}

function Over(props: Props) {
  const { live, room, you } = props;
  if (!room.round) return <p class="muted">{t("rooms.not_played")}</p>;
  return (
    <>
      {room.game && <LateMoves game={room.game} won={you.status === "won"} />}
      {isPlaced(you) && Number(you.rank) <= MEDALS && (
        <b class="room-medal" data-rank={you.rank} aria-hidden="true">
          {formatNumber(you.rank)}
        </b>
      )}
      <p class="room-standing">{describeStanding(you, room.player_count)}</p>
      {room.format === "rounds" && <Answers room={room} />}
      <div class="actions">
        <LinkButton
          to={`room-results/${room.id}`}
          label={t("rooms.results")}
          look={room.host ? "" : "primary"}
        />
        {room.host && <HostSteps live={live} />}
      </div>
      <Scores {...props} />
      {room.format === "sprint" && <Answers room={room} />}
    </>
  );
}

function Scores({ room }: Props) {
  if (room.scores === "total") return <Total room={room} />;
  return <Ranking room={room} most={MOST_ROWS} replay={room.phase === "between"} />;
}

/** The host starts a round. If they stay away, so may anyone. */
function Onward({ live, room }: Props) {
  const wait = useSecondsUntil(live, room.anyone_starts_at);
  if (room.host) {
    return (
      <div class="actions">
        <HostSteps live={live} />
        <ControlsButton live={live} />
      </div>
    );
  }
  if (room.anyone_starts_at && !wait) return <Start live={live} />;
  return <p class="muted">{t(room.round ? "rooms.wait_next" : "rooms.wait_start")}</p>;
}

function Leave({ live }: Live) {
  const leave = async () => {
    if (!(await confirm({ action: t("rooms.leave"), loss: t("rooms.leave.loss") }))) return;
    await api("POST /rooms/{room_id}/leave", { path: live.path });
    go(live.room.host ? `wall/${live.room.id}` : "room", { replace: true });
  };
  return (
    <div class="actions">
      <ActionButton look="small quiet" run={leave}>
        {t("rooms.leave")}
      </ActionButton>
    </div>
  );
}
