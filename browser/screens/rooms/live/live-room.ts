// A room's newest view, for as long as a screen follows it.

import { api, apiAddress } from "../../../lib/api.ts";
import { hasCode, isFinal } from "../../../lib/errors.ts";
import type { Room } from "../types.ts";
import { ServerClock } from "./server-clock.ts";

/** The first view comes at once, unless a proxy holds the stream back. Asking then stands in. */
const FIRST_VIEW_MS = 3000;
/** The server repeats a view every 15 seconds. */
const SILENCE_MS = 20_000;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 5000;
const PHASES: Room["phase"][] = ["lobby", "countdown", "playing", "between", "over"];

const progress = (room: Room) => [room.round, PHASES.indexOf(room.phase), room.you?.round ?? 0];

/** An answer and an event may pass each other on the way. */
function isBehind(room: Room, known: Room): boolean {
  const steps = progress(room).map((step, place) => step - progress(known)[place]);
  return (steps.find(Boolean) ?? 0) < 0 && Boolean(room.you) === Boolean(known.you);
}

export class LiveRoom {
  readonly clock = new ServerClock();
  /** "gone" is for good: the viewer was removed, or the room deleted. */
  state: "live" | "cut_off" | "gone" = "live";
  #changes = new EventTarget();
  #stream?: EventSource;
  #timer = 0;
  #pause = FIRST_PAUSE_MS;

  static async open(room_id: string, signal: AbortSignal): Promise<LiveRoom> {
    return new LiveRoom(await api("GET /rooms/{room_id}", { path: { room_id } }), signal);
  }

  constructor(
    public room: Room,
    readonly signal: AbortSignal,
  ) {
    this.clock.read(room.now);
    signal.addEventListener("abort", () => this.#disconnect());
    // A browser has six connections to a site for all its tabs, so a hidden one lets go.
    document.addEventListener("visibilitychange", () => this.#connect(), { signal });
    addEventListener("online", () => this.#connect(), { signal });
    this.#connect();
  }

  get path() {
    return { room_id: this.room.id };
  }

  watch(listener: () => unknown, signal: AbortSignal): void {
    this.#changes.addEventListener("change", listener, { signal });
  }

  /** For a view that a request has brought. */
  take = (room: Room): void => {
    if (isBehind(room, this.room)) return;
    this.clock.read(room.now);
    this.room = room;
    this.#report("live");
  };

  /** Asks for the view, without waiting for the stream. It never rejects. */
  async refresh(): Promise<void> {
    try {
      this.take(await api("GET /rooms/{room_id}", { path: this.path }));
    } catch (error) {
      this.#report(isFinal(error) && !hasCode(error, "unavailable") ? "gone" : "cut_off");
    }
  }

  #report(state: LiveRoom["state"]) {
    if (this.signal.aborted || this.state === "gone") return;
    this.state = state;
    this.#changes.dispatchEvent(new Event("change"));
  }

  #connect() {
    this.#disconnect();
    if (document.hidden || this.signal.aborted || this.state === "gone") return;
    const address = apiAddress("GET /rooms/{room_id}/events", { path: this.path });
    const stream = (this.#stream = new EventSource(address));
    stream.onmessage = ({ data }) => {
      this.#pause = FIRST_PAUSE_MS;
      this.#after(SILENCE_MS, () => this.#recover());
      this.take(JSON.parse(data));
    };
    stream.onerror = () => this.#recover();
    this.#after(FIRST_VIEW_MS, () => this.#recover());
  }

  /** A stream never says why it has failed, and a plain request does. */
  async #recover() {
    this.#disconnect();
    await this.refresh();
    if (this.#stream) return;
    // At random, so that a whole room does not come back at the same instant.
    this.#after(this.#pause * (0.5 + Math.random() / 2), () => this.#connect());
    this.#pause = Math.min(this.#pause * 2, LONGEST_PAUSE_MS);
  }

  #disconnect() {
    clearTimeout(this.#timer);
    this.#stream?.close();
    this.#stream = undefined;
  }

  #after(wait: number, work: () => unknown) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(work, wait);
  }
}
