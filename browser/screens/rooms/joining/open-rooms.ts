// Banners for the rooms that are open to the player. Drawn by hand, since the board has no Preact.

import type { Game } from "../../../game/game.ts";
import { api, timezone } from "../../../lib/api.ts";
import { fill, h, iconButton } from "../../../lib/dom.ts";
import { variantName } from "../../../lib/games.ts";
import { playerId } from "../../../lib/player.ts";
import { recall, remember } from "../../../lib/storage.ts";
import { t } from "../../../lib/text.ts";
import { loadScreenFiles } from "../../../shell/files.ts";
import type { OpenRoom } from "../types.ts";

const POLL_MS = 5000;
const CROSS = "M7 7l10 10M17 7L7 17";

/** The player is named, so that a refusal takes nobody away from their screen. */
const asPlayer = () => ({ player: playerId() });

interface Watching {
  draw(rooms: OpenRoom[]): void;
  /** Whether a room may open for this player unasked. If not, asking stops when none is open. */
  expectsRooms(): Promise<boolean> | boolean;
}

export function watchOpenRooms({ draw, expectsRooms }: Watching, signal: AbortSignal): void {
  let [shown, due, asking] = ["[]", true, false];
  let expects: boolean | undefined;
  const ask = async () => {
    if (!due || asking || document.hidden || signal.aborted || !playerId()) return;
    asking = true;
    try {
      const { rooms } = await api("GET /me/rooms", asPlayer());
      if (rooms.length) await loadScreenFiles();
      // Unchanged banners are left alone, or a screen reader would say them again.
      const now = JSON.stringify(rooms.map(({ id, seated }) => [id, seated]));
      if (now !== shown) draw(rooms);
      shown = now;
      due = (expects ??= await expectsRooms()) || rooms.length > 0;
    } catch {
      // The screen is whole without a banner, and the next turn tries again.
    } finally {
      asking = false;
    }
  };
  const timer = setInterval(ask, POLL_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", ask, { signal });
  void ask();
}

/** For the daily board, which is the front page of anyone but a pupil. It can be put away there. */
export function showAboveBoard({ status, signal }: Game): void {
  const place = status.element.appendChild(
    h("div.notices.room-banners", { "aria-live": "polite" }),
  );
  const draw = ([room]: OpenRoom[]) => {
    if (!room || room.id === recall("banner", { closed: "" }).closed) return void fill(place);
    const close = () => {
      remember("banner", { closed: room.id });
      fill(place);
    };
    fill(place, banner(room), iconButton(t("core.close"), CROSS, close));
  };
  const expectsRooms = async () =>
    (await api("GET /leagues", { query: { timezone }, ...asPlayer() })).leagues.length > 0;
  watchOpenRooms({ draw, expectsRooms }, signal);
}

export function banner({ id, code, title, variant, hosting, seated }: OpenRoom): HTMLElement {
  const route = seated ? `seat/${id}` : hosting ? `wall/${id}` : `room/${code}`;
  return h(
    "a.room-banner",
    { href: `#/${route}` },
    h("span", h("b", t("rooms.live")), h("bdi", title ?? variantName(variant))),
    h("span.button.small", t(seated || hosting ? "rooms.return" : "rooms.join")),
  );
}
