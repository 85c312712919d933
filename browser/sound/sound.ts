// When there is sound: never before the player's first gesture, and never while muted. The
// instruments are fetched only then.

import { onSetting, settings } from "../lib/settings.ts";

let context: AudioContext | undefined;
let effects: Promise<typeof import("./effects.ts") | undefined> | undefined;

function wake() {
  if (!settings.sound || navigator.userActivation?.hasBeenActive === false) return;
  const audio = (context ??= new AudioContext());
  effects ??= import("./effects.ts").catch(() => undefined);
  if (settings.music)
    import("./music.ts").then(
      ({ keepMusic }) => keepMusic(audio),
      () => {},
    );
  if (audio.state !== "running") void audio.resume();
}

export function enableSound() {
  for (const gesture of ["keydown", "click"]) addEventListener(gesture, wake, { capture: true });
  onSetting(["sound", "music"], wake);
}

/** Plays one of the effects. A tile's place in its row raises the pitch. */
export function playSound(name: string, place: number = 0) {
  const audio = context;
  if (audio && settings.sound)
    void effects?.then((loaded) => loaded?.playEffect(audio, name, place));
}
