// Quiet music that never repeats: slow chords, and a few stars wandering over them.

import { onSetting, settings } from "../lib/settings.ts";
import { note, playTone } from "./tone.ts";

const BAR_SECONDS = 6;
const CHORDS = [
  [-5, -2, 2],
  [-6, -3, 0],
  [-4, -1, 3],
  [-7, -4, 1],
];

function playBar(output: AudioNode, chord: number[]) {
  for (const degree of chord) {
    playTone(output, {
      hertz: note(degree),
      length: BAR_SECONDS * 2.5,
      attack: BAR_SECONDS / 2,
      volume: 0.022,
    });
  }
  for (const after of [0.75, 2.25, 3, 4.5].filter(() => Math.random() < 0.6)) {
    const degree = 5 + Math.floor(Math.random() * 6);
    playTone(output, { hertz: note(degree), length: 3.5, attack: 0.02, volume: 0.02, after });
  }
}

let following = false;

/** From the first call on, the music plays whenever the settings want it and the tab is in sight. */
export function keepMusic(context: BaseAudioContext) {
  if (following) return;
  following = true;
  let playing: { stop(): void } | undefined;
  const follow = () => {
    if (settings.sound && settings.music && !document.hidden) playing ??= startMusic(context);
    else playing = void playing?.stop();
  };
  onSetting(["sound", "music"], follow);
  document.addEventListener("visibilitychange", follow);
  follow();
}

function startMusic(context: BaseAudioContext) {
  const output = new GainNode(context);
  output.connect(context.destination);
  let bar = 0;
  const playNext = () => playBar(output, CHORDS[bar++ % CHORDS.length]);
  playNext();
  const timer = setInterval(playNext, BAR_SECONDS * 1000);
  return {
    stop() {
      clearInterval(timer);
      output.gain.setTargetAtTime(0, context.currentTime, 0.05);
    },
  };
}
