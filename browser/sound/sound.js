// When there is sound: never before the player's first gesture, and never while muted. The
// instruments are fetched only then.

import { onSetting, settings } from "../lib/settings.ts";

/** @type {AudioContext | undefined} */
let context;
/** @type {Promise<typeof import("./effects.js") | undefined> | undefined} */
let effects;
/** @type {Promise<{stop: () => void} | undefined> | undefined} */
let music;

function wake() {
  if (!settings.sound || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  effects ??= import("./effects.js").catch(() => undefined);
  if (context.state !== "running") void context.resume();
  followSettings();
}

function followSettings() {
  const audio = context;
  if (audio && settings.sound && settings.music && !document.hidden) {
    music ??= import("./music.js").then(
      ({ startMusic }) => startMusic(audio),
      () => undefined,
    );
  } else {
    void music?.then((playing) => playing?.stop());
    music = undefined;
  }
}

export function enableSound() {
  for (const gesture of ["keydown", "click"]) addEventListener(gesture, wake, { capture: true });
  onSetting(["sound", "music"], () => (settings.sound ? wake() : followSettings()));
  document.addEventListener("visibilitychange", followSettings);
}

/**
 * @param {string} name One of the effects.
 * @param {number} [place] A tile's place in its row, which raises the pitch.
 */
export function playSound(name, place = 0) {
  const audio = context;
  if (audio && settings.sound)
    void effects?.then((loaded) => loaded?.playEffect(audio, name, place));
}
