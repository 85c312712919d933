import { useRef } from "preact/hooks";
import { useSignal } from "../../../ui/hooks.ts";
import { showOpenRooms } from "./open-rooms.ts";

const MOST = 3;

/** With `expected`, it also notices a room that opens while the page is in sight. */
export function RoomBanners({ expected = false }) {
  const place = useRef<HTMLDivElement>(null);
  const watching = { most: MOST, expectsRooms: () => expected };
  useSignal((signal) => place.current && showOpenRooms(place.current, watching, signal), []);
  return <div class="room-banners" aria-live="polite" ref={place} />;
}
