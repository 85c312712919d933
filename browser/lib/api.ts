import { ApiError, hasCode } from "./errors.ts";
import { playerId, setPlayer, stored } from "./player.ts";
import type { Answer, ApiRoute, Request } from "./routes.ts";

const PATIENCE_MS = 15_000;
const NEEDS_NO_PLAYER = / \/(languages|variants|players|sessions)\b/;

const [, hours, minutes] = /([+-]\d\d)(\d\d)/.exec(new Date().toTimeString()) ?? [];
/** The server goes by the offset if it does not know the name, such as "Etc/Unknown". */
export const timezone = `${Intl.DateTimeFormat().resolvedOptions().timeZone},${hours}:${minutes}`;

interface Extras {
  /** What to tell the player if the server has no such thing. The error's code is then "gone". */
  gone?: string;
  /** Milliseconds to wait for the answer. */
  patience?: number;
  /** Whom to act for, if not the page's player. A refusal is then the caller's to explain. */
  player?: string | null;
}

interface Parts extends Extras {
  path?: Record<string, string | number>;
  query?: object;
  body?: unknown;
}

type Options<R extends ApiRoute> =
  object extends Request<R> ? [options?: Request<R> & Extras] : [options: Request<R> & Extras];

/**
 * Calls the server for the page's player, whom a first visit makes a guest. Throws ApiError. If the
 * device is no longer that player's, it also goes to the screen that says so.
 */
export function api<R extends ApiRoute>(route: R, ...options: Options<R>): Promise<Answer<R>>;
export async function api(route: string, parts: Parts = {}): Promise<unknown> {
  if (!playerId() && !parts.player && !NEEDS_NO_PLAYER.test(route)) await arrive();
  const player = playerId();
  try {
    return await send(route, parts);
  } catch (error) {
    if (hasCode(error, "unauthorized", "wrong_player") && player === playerId() && !parts.player)
      divert("who");
    throw error;
  }
}

/** A route's address, for a link that downloads it. */
export function apiAddress<R extends ApiRoute>(route: R, ...options: Options<R>): string;
export function apiAddress(route: string, parts: Parts = {}): string {
  return address(route, { ...parts, query: { ...parts.query, player: playerId() } });
}

/** Whose the cookie is, which a script cannot see for itself. */
export function getVisitor() {
  return send("GET /../../visitor", {}) as Promise<{ player: string | null; ask: boolean }>;
}

function address(route: string, { path = {}, query = {} }: Parts): string {
  const filled = route.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(path[name]));
  const url = new URL(filled.replace(/^\w+ /, "api/v1"), location.href);
  for (const [name, value] of Object.entries(query)) {
    if (value != null) url.searchParams.set(name, `${value}`);
  }
  return url.href;
}

async function send(route: string, parts: Parts): Promise<unknown> {
  const [method] = route.split(" ");
  const { body, gone, patience = PATIENCE_MS, player = playerId() } = parts;
  const raw = body instanceof Blob;
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), patience);
  let response, answer;
  try {
    response = await fetch(address(route, parts), {
      method,
      signal: timeout.signal,
      headers: {
        "Content-Type": `application/${raw ? "octet-stream" : "json"}`,
        "Lunisol-Player": player ?? "nobody",
      },
      body: raw ? body : JSON.stringify(body),
    });
    if (response.headers.get("Content-Type")?.includes("json")) answer = await response.json();
  } catch {
    throw new ApiError(0, { code: "offline" });
  } finally {
    clearTimeout(timer);
  }
  if (response.ok && answer) return answer;
  if (gone && answer?.code === "not_found") answer = { code: "gone", detail: gone };
  // A proxy in front of a stopped server, or a network's sign-in page, answers in its place.
  throw new ApiError(response.status, answer?.code ? answer : { code: "unavailable" });
}

let arriving: Promise<void> | undefined;

/** Finds the page a player. Requests that are made together share one new guest. */
export function arrive(invite?: string): Promise<void> {
  return (arriving ??= findPlayer(invite).finally(() => (arriving = undefined)));
}

/** Empty storage proves nothing: it may have been cleared while the cookie was kept. */
async function findPlayer(invite?: string) {
  const { player, ask } = await getVisitor();
  if (player && !ask) return setPlayer(player);
  // The request that is waiting will be refused, which leads to the question of who is playing.
  if (ask || stored().seen) return;
  try {
    setPlayer((await api("POST /players", { body: { invite } })).player);
  } catch (error) {
    if (!invite && hasCode(error, "invite_required")) divert("invite");
    throw error;
  }
}

/** Shows a screen that leads back to this one. */
function divert(screen: string) {
  const here = location.hash.slice(2);
  if (!here.startsWith(screen)) location.replace(`#/${screen}?next=${encodeURIComponent(here)}`);
}
