// What the server offers, and how to start it.

/** @import {GameRequest, Language, Today, Variant, View} from "./types.js" */
/** @import {LeagueSummary} from "../screens/scores/types.js" */
import { api, timezone } from "./api.js";
import { settings } from "./settings.js";
import { hasText, t } from "./text.js";

/** @type {Map<string, Promise<any>>} */
const answers = new Map();

/** @param {string} path Of something that does not change while the page is open. */
function constant(path) {
  const answer = answers.get(path) ?? api(path);
  answers.set(path, answer);
  answer.catch(() => answers.delete(path));
  return answer;
}

/** @returns {Promise<Variant[]>} */
export async function getVariants() {
  return (await constant("variants")).variants;
}

/** @param {string | undefined} name */
export async function getVariant(name) {
  return (await getVariants()).find((variant) => variant.name === name);
}

/** @returns {Promise<{code: string, name: string}[]>} */
export async function getLanguages() {
  return (await constant("languages")).languages;
}

/**
 * @param {string} code
 * @returns {Promise<Language>}
 */
export function getLanguage(code) {
  return constant(`languages/${encodeURIComponent(code)}`);
}

/** @returns {Promise<Today>} */
export function getToday(language = settings.language) {
  return api("me/today", { query: { language, timezone } });
}

/** @returns {Promise<LeagueSummary[]>} */
export async function getLeagues() {
  return (await api("leagues", { query: { timezone } })).leagues;
}

/** @param {string} name */
export function variantName(name) {
  return hasText(`core.variant.${name}`) ? t(`core.variant.${name}`) : name;
}

/**
 * Starts or resumes a game, in the player's language and difficulty unless the request has its own.
 * @param {GameRequest} request For a challenge, `variant` only decides whether difficulty applies.
 * @returns {Promise<View>}
 */
export async function requestGame(request) {
  const wanted = settings.difficulty;
  const offered =
    wanted === "normal" || (await getVariant(request.variant))?.difficulties.includes(wanted);
  const { mode, challenge } = request;
  const game = challenge
    ? { mode, challenge }
    : { language: settings.language, timezone, ...request };
  return api("games", { body: { difficulty: offered ? wanted : undefined, ...game } });
}

/**
 * Starts or resumes a game and goes to it.
 * @param {GameRequest} request
 */
export async function startGame(request) {
  location.hash = `#/game/${(await requestGame(request)).id}`;
}
