import { STALL_MS } from "./courier.ts";
import { sendWaiting } from "./couriers.ts";

/** Sends the waiting moves, but does not wait for a server that stalls. */
export function sentOrStalled() {
  return Promise.race([sendWaiting(), new Promise((resolve) => setTimeout(resolve, STALL_MS))]);
}
