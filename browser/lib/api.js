import { recall, remember } from "./storage.js";
import { hasText, t } from "./text.js";

const PATIENCE_MS = 15_000;
const NEEDS_NO_PLAYER = /^(languages|variants|players|sessions)\b/;

export const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** A problem document from the server, or the code "offline" (status 0) if no answer came. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {Record<string, any>} problem
   */
  constructor(status, problem) {
    super(problem.detail ?? problem.code);
    this.status = status;
    /** @type {string} */
    this.code = problem.code;
    this.problem = problem;
  }
}

/**
 * @typedef {object} Options
 * @property {Record<string, string | number | boolean | null | undefined>} [query]
 * @property {unknown} [body] Sent as JSON.
 * @property {string} [method] POST if there is a body, otherwise GET.
 * @property {number} [patience] Milliseconds to wait for the answer.
 */

/**
 * @param {string} path
 * @param {Options} options
 */
async function send(path, { query = {}, body, method, patience = PATIENCE_MS }) {
  const url = new URL(`api/v1/${path}`, location.href);
  for (const [name, value] of Object.entries(query)) {
    if (value != null) url.searchParams.set(name, `${value}`);
  }
  const json = { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  let response, answer;
  try {
    response = await fetch(url, {
      method: method ?? (body ? "POST" : "GET"),
      signal: AbortSignal.timeout(patience),
      ...(body ? json : {}),
    });
    const isJson =
      response.headers.get("Content-Type")?.includes("json") && response.status !== 204;
    answer = await (isJson ? response.json() : response.text());
  } catch {
    throw new ApiError(0, { code: "offline" });
  }
  if (response.ok) return answer;
  // A proxy in front of a stopped server answers with a page of its own.
  throw new ApiError(response.status, answer?.code ? answer : { code: "unavailable" });
}

/** @type {Promise<unknown> | undefined} */
let joining;

/** Requests that are refused together share one new guest. */
function becomeGuest() {
  joining ??= send("players", { body: {} }).catch((error) => {
    joining = undefined;
    if (error.code === "invite_required" && !location.hash.startsWith("#/invite")) {
      const next = encodeURIComponent(location.hash.slice(2));
      location.replace(next ? `#/invite?next=${next}` : "#/invite");
    }
    throw error;
  });
  return joining;
}

/** Whether the server has a player for this browser. Unlike `api`, it makes no guest. */
export async function isKnown() {
  /** @type {{known: boolean}} */
  const { known } = await send("../../visitor", {});
  return known;
}

/** @type {Promise<void> | undefined} */
let arriving;

/**
 * Spares a first visit its refusal. Only the server's word leads to a guest, never empty storage:
 * a new guest's cookie would replace that of a player whose storage was cleared.
 */
async function arrive() {
  if (recall("visitor", { seen: false }).seen) return;
  if (!(await isKnown())) await becomeGuest();
  remember("visitor", { seen: true });
}

/**
 * Calls the server, first making the visitor a guest if it does not know them. Throws ApiError.
 * @param {string} path Under api/v1, such as "me/stats".
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function api(path, options = {}) {
  if (!NEEDS_NO_PLAYER.test(path))
    await (arriving ??= arrive().finally(() => (arriving = undefined)));
  // A request sent while a guest is being made would be refused, and make a second one.
  await joining;
  const joinedBefore = joining;
  try {
    return await send(path, options);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "unauthorized")) throw error;
    if (joining === joinedBefore) joining = undefined;
    await becomeGuest();
    return send(path, options);
  }
}

/**
 * An error in the player's words: the text "PART.error.CODE", else the core text for that code,
 * else what the server said.
 * @param {unknown} error
 * @param {string} [part]
 */
export function explain(error, part = "core") {
  if (!(error instanceof ApiError)) return t("core.error.unexpected");
  const key = [part, "core"].map((name) => `${name}.error.${error.code}`).find(hasText);
  return key ? t(key, error.problem) : error.message;
}
