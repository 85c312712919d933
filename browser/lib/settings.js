import { recall, remember, watch } from "./storage.js";

const LANGUAGES = (document.documentElement.dataset.languages ?? "en").split(" ");
const preferred = navigator.languages.map((tag) => tag.split("-")[0]);
const HOME_LANGUAGE = [...preferred, "en"].find((code) => LANGUAGES.includes(code)) ?? LANGUAGES[0];

const DEFAULTS = {
  /** The language of the words. */
  language: HOME_LANGUAGE,
  /** The language of the interface; empty to follow the words. */
  interface: "",
  /** The chosen keyboard layout of each language. */
  layouts: /** @type {Record<string, string>} */ ({}),
  difficulty: "normal",
  theme: "auto",
  contrast: matchMedia("(prefers-contrast: more)").matches,
  sound: true,
  music: false,
  deviceKeyboard: false,
  shareStyle: "",
  fade: false,
};

/** @typedef {typeof DEFAULTS} Settings */

function stored() {
  const values = recall("settings", DEFAULTS);
  if (!LANGUAGES.includes(values.language)) values.language = HOME_LANGUAGE;
  if (!LANGUAGES.includes(values.interface)) values.interface = "";
  return values;
}

/** @type {Readonly<Settings>} */
export const settings = stored();
const changes = new EventTarget();

/** @param {Partial<Settings>} values */
function apply(values) {
  const before = new Map(Object.entries(settings));
  Object.assign(settings, values);
  for (const [name, value] of Object.entries(settings)) {
    const changed = JSON.stringify(value) !== JSON.stringify(before.get(name));
    if (changed) changes.dispatchEvent(new Event(name));
  }
}

/** @param {Partial<Settings>} values */
export function changeSettings(values) {
  remember("settings", { ...settings, ...values });
  apply(values);
}

/**
 * @param {(keyof Settings)[]} names
 * @param {() => unknown} listener Called when one of them changes, in this tab or another.
 * @param {AbortSignal} [signal]
 */
export function onSetting(names, listener, signal) {
  for (const name of names) changes.addEventListener(name, listener, { signal });
}

export function interfaceLanguage() {
  return settings.interface || settings.language;
}

watch("settings", () => apply(stored()));
