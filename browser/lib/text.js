// Interface text, from each language's text/PART.json. The key "stats.title" is "title" in the
// part "stats".

import { interfaceLanguage } from "./settings.js";

/** @type {Map<string, Record<string, string | Record<string, string>>>} */
const parts = new Map();

/**
 * Fetches parts in the interface language, unless they are already here.
 * @param {string[]} names
 */
export async function loadText(...names) {
  const paths = names.map((name) => `${interfaceLanguage()}/${name}`);
  await Promise.all(paths.filter((path) => !parts.has(path)).map(fetchPart));
}

/** @param {string} path */
async function fetchPart(path) {
  const response = await fetch(new URL(`../text/${path}.json`, import.meta.url));
  if (!response.ok) throw new Error(`Could not load the text ${path}`);
  parts.set(path, await response.json());
}

/** @param {string} key */
function lookUp(key) {
  const [part, ...rest] = key.split(".");
  // Just after a change of language, the earlier one stands in until the new text has arrived.
  const texts =
    parts.get(`${interfaceLanguage()}/${part}`) ??
    [...parts].find(([path]) => path.endsWith(`/${part}`))?.[1];
  return texts?.[rest.join(".")];
}

/** @param {string} key */
export function hasText(key) {
  return lookUp(key) !== undefined;
}

/**
 * The text for a key, with each {name} filled in. A text with plural forms is chosen by `count`.
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 */
export function t(key, values = {}) {
  let text = lookUp(key);
  if (text === undefined) console.error(`No text for ${key}`);
  if (typeof text === "object") {
    text =
      text[new Intl.PluralRules(interfaceLanguage()).select(Number(values.count))] ?? text.other;
  }
  return (text ?? key).replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? formatNumber(value) : `${value}`;
  });
}

/** The browser's own region for the interface language, so that en-GB gets "25 Dec". */
export function locale() {
  const language = interfaceLanguage();
  const regional = new RegExp(`^${language}-[A-Z]{2}$`);
  return navigator.languages.find((tag) => regional.test(tag)) ?? language;
}

/**
 * @param {number} number
 * @param {Intl.NumberFormatOptions} [options]
 */
export function formatNumber(number, options) {
  return number.toLocaleString(locale(), options);
}

/**
 * @param {string} date A calendar date, such as "2026-07-06".
 * @param {Intl.DateTimeFormatOptions} [options]
 */
export function formatDate(date, options = { dateStyle: "medium" }) {
  return new Date(date).toLocaleDateString(locale(), { ...options, timeZone: "UTC" });
}

/**
 * Capitals, letter for letter: ß must not turn into two.
 * @param {string} word
 */
export function upper(word) {
  return word.replaceAll("ß", "ẞ").toUpperCase();
}
