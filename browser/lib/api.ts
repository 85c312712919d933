import { ApiError, hasCode } from "./errors.ts";
import type { Answer, ApiRoute, Request } from "./routes.ts";
import { recall, remember } from "./storage.ts";

const PATIENCE_MS = 15_000;
const NEEDS_NO_PLAYER = / \/(languages|variants|players|sessions)\b/;

export const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;

interface Extras {
  /** What to tell the player if the server has no such thing. The error's code is then "gone". */
  gone?: string;
  /** Milliseconds to wait for the answer. */
  patience?: number;
}

interface Parts extends Extras {
  path?: Record<string, string | number>;
  query?: object;
  body?: unknown;
}

type Options<R extends ApiRoute> =
  object extends Request<R> ? [options?: Request<R> & Extras] : [options: Request<R> & Extras];

/** Calls the server, first making the visitor a guest if it does not know them. Throws ApiError. */
export function api<R extends ApiRoute>(route: R, ...options: Options<R>): Promise<Answer<R>>;
export async function api(route: string, parts: Parts = {}): Promise<unknown> {
  if (!NEEDS_NO_PLAYER.test(route))
    await (arriving ??= arrive().finally(() => (arriving = undefined)));
  // A request sent while a guest is being made would be refused, and make a second one.
  await joining;
  const joinedBefore = joining;
  try {
    return await send(route, parts);
  } catch (error) {
    if (!hasCode(error, "unauthorized")) throw error;
    if (joining === joinedBefore) joining = undefined;
    await becomeGuest();
    return send(route, parts);
  }
}

/** A route's address, for a link that downloads it. */
export function apiAddress<R extends ApiRoute>(route: R, ...options: Options<R>): string;
export function apiAddress(route: string, parts: Parts = {}): string {
  return address(route, parts);
}

/** Whether the server has a player for this browser. Unlike `api`, it makes no guest. */
export async function isKnown(): Promise<boolean> {
  return ((await send("GET /../../visitor", {})) as { known: boolean }).known;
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
  const { body, gone, patience = PATIENCE_MS } = parts;
  const raw = body instanceof Blob;
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), patience);
  let response, answer;
  try {
    response = await fetch(address(route, parts), {
      method,
      signal: timeout.signal,
      headers: body ? { "Content-Type": `application/${raw ? "octet-stream" : "json"}` } : {},
      body: raw ? body : JSON.stringify(body),
    });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    answer = await (isJson ? response.json() : response.text());
  } catch {
    throw new ApiError(0, { code: "offline" });
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return answer;
  if (gone && answer?.code === "not_found") answer = { code: "gone", detail: gone };
  // A proxy in front of a stopped server answers with a page of its own.
  throw new ApiError(response.status, answer?.code ? answer : { code: "unavailable" });
}

let joining: Promise<unknown> | undefined;
let arriving: Promise<void> | undefined;

/** Requests that are refused together share one new guest. */
function becomeGuest(): Promise<unknown> {
  return (joining ??= send("POST /players", { body: {} }).catch((error: unknown) => {
    joining = undefined;
    if (hasCode(error, "invite_required") && !location.hash.startsWith("#/invite")) {
      const next = encodeURIComponent(location.hash.slice(2));
      location.replace(next ? `#/invite?next=${next}` : "#/invite");
    }
    throw error;
  }));
}

/**
 * Spares a first visit its refusal. Only the server's word leads to a guest, never empty storage:
 * a new guest's cookie would replace that of a player whose storage was cleared.
 */
async function arrive(): Promise<void> {
  if (recall("visitor", { seen: false }).seen) return;
  if (!(await isKnown())) await becomeGuest();
  remember("visitor", { seen: true });
}
