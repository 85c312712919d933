/** A reading that is earlier by less than this was only slower on its way. */
const JITTER_MS = 1000;

/** The server's time, carried on between readings by a timer that no device setting moves. */
export class ServerClock {
  #offset = -Infinity;

  read(now: string): void {
    const offset = Date.parse(now) - performance.now();
    if (offset > this.#offset || offset < this.#offset - JITTER_MS) this.#offset = offset;
  }

  /** Whole seconds, rounded up, and never less than none. */
  secondsUntil(instant: string | null): number {
    const left = instant ? Date.parse(instant) - this.#offset - performance.now() : 0;
    return Math.max(0, Math.ceil(left / 1000));
  }
}
