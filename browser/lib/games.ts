// What the server offers, and how to start it.

import { go } from "../shell/router.ts";
import { api, timezone } from "./api.ts";
import { carried } from "./carried.ts";
import { once } from "./once.ts";
import { settings } from "./settings.ts";
import { recall, remember } from "./storage.ts";
import { hasText, t } from "./text.ts";
import type { GameRequest, Language, LeagueSummary, Today, Variant, View } from "./types.ts";

export const getVariants = once(async () => (await api("GET /variants")).variants);
export const getLanguages = once(async () => (await api("GET /languages")).languages);
export const getLanguage = once((code: string) => api("GET /languages/{code}", { path: { code } }));

/** A language with the player's keyboard layout, and perhaps no other. */
export async function getKeyboard(code: string): Promise<Language> {
  const usual = !settings.layouts[code] && carried<Language>(`languages/${code}`);
  if (usual) return usual;
  // The one stored last time serves without a connection.
  const name = `language:${code}`;
  const { language } = recall(name, { language: {} as Language });
  const fresh = getLanguage(code);
  fresh.then(
    (language) => remember(name, { language }),
    () => {},
  );
  return language.code ? language : fresh;
}

export async function getVariant(name: string | null | undefined): Promise<Variant | undefined> {
  return (await getVariants()).find((variant) => variant.name === name);
}

export function getToday(language = settings.language): Promise<Today> {
  return api("GET /me/today", { query: { language, timezone } });
}

export async function getLeagues(): Promise<LeagueSummary[]> {
  return (await api("GET /leagues", { query: { timezone } })).leagues;
}

export function variantName(name: string): string {
  return hasText(`core.variant.${name}`) ? t(`core.variant.${name}`) : name;
}

/**
 * Starts or resumes a game, in the player's language and difficulty unless the request has its own.
 * For a challenge, `variant` only decides whether difficulty applies.
 */
export async function requestGame(request: GameRequest): Promise<View> {
  const wanted = settings.difficulty;
  const offered =
    wanted === "normal" || (await getVariant(request.variant))?.difficulties.includes(wanted);
  const { mode, challenge, league } = request;
  const game = challenge
    ? { mode, challenge }
    : { language: settings.language, timezone, ...request };
  const body = { difficulty: offered ? wanted : undefined, ...game };
  return api("POST /games", { body, gone: league ? t("core.gone.league") : undefined });
}

/** Starts or resumes a game and goes to it. */
export async function startGame(request: GameRequest): Promise<void> {
  go(`game/${(await requestGame(request)).id}`);
}
