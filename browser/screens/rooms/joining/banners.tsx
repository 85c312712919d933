import { useRef } from "preact/hooks";
import { fill } from "../../../lib/dom.ts";
import { useSignal } from "../../../ui/hooks.ts";
import type { OpenRoom } from "../types.ts";
import { banner, watchOpenRooms } from "./open-rooms.ts";

const MOST = 3;

/** With `expected`, it also notices a room that opens while the page is in sight. */
export function RoomBanners({ expected = false }) {
  const place = useRef<HTMLDivElement>(null);
  const draw = (rooms: OpenRoom[]) =>
    place.current && fill(place.current, rooms.slice(0, MOST).map(banner));
  useSignal((signal) => watchOpenRooms({ draw, expectsRooms: () => expected }, signal), []);
  return <div class="room-banners" aria-live="polite" ref={place} />;
}
