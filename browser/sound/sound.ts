// When there is sound: never before the player's first gesture, and never while muted. The
// instruments are fetched only then.

import { onSetting, settings } from "../lib/settings.ts";

let context: AudioContext | undefined;
let effects: Promise<typeof import("./effects.ts") | undefined> | undefined;
let music: Promise<{ stop: () => void } | undefined> | undefined;

function wake() {
  if (!settings.sound || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  effects ??= import("./effects.ts").catch(() => undefined);
  if (context.state !== "running") void context.resume();
  followSettings();
}

function followSettings() {
  const audio = context;
  if (audio && settings.sound && settings.music && !document.hidden) {
    music ??= import("./music.ts").then(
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

/** Plays one of the effects. A tile's place in its row raises the pitch. */
export function playSound(name: string, place: number = 0) {
  const audio = context;
  if (audio && settings.sound)
    void effects?.then((loaded) => loaded?.playEffect(audio, name, place));
}
