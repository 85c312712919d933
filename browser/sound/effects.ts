import type { Tone } from "./tone.ts";
import { note, playTone } from "./tone.ts";

/** A struck bell: the note and a short overtone. */
function bell(degree: number, after: number = 0): Tone[] {
  return [
    { hertz: note(degree), length: 0.9, volume: 0.1, after },
    { hertz: note(degree) * 3, length: 0.25, volume: 0.02, after },
  ];
}

const EFFECTS: Record<string, (place: number) => Tone[]> = {
  key: () => [{ hertz: 620, slideTo: 440, length: 0.06, volume: 0.06 }],
  delete: () => [{ hertz: 360, slideTo: 220, length: 0.08, volume: 0.06 }],
  refusal: () =>
    [0, 0.11].map((after) => ({
      hertz: 196,
      slideTo: 165,
      length: 0.14,
      volume: 0.12,
      after,
      wave: "triangle",
    })),
  exact: (place) => bell(5 + (place % 8)),
  near: (place) => [
    { hertz: note(2 + (place % 8)), length: 0.4, volume: 0.09, attack: 0.02, wave: "triangle" },
  ],
  absent: () => [{ hertz: 170, slideTo: 120, length: 0.12, volume: 0.1 }],
  won: () => [5, 7, 8, 10, 12].flatMap((degree, beat) => bell(degree, beat * 0.1)),
  count: () => bell(5),
  go: () => [...bell(10), ...bell(13)],
  tick: () => [{ hertz: 880, slideTo: 700, length: 0.05, volume: 0.08, wave: "triangle" }],
  // In time with the podium's three steps.
  fanfare: () => [
    ...[3, 5].flatMap((degree, step) => bell(degree, 0.3 + step * 0.9)),
    ...[5, 7, 8, 10, 12, 13, 15].flatMap((degree, beat) => bell(degree, 2.2 + beat * 0.09)),
  ],
  lost: () =>
    [4, 2, -1].map((degree, beat) => ({
      hertz: note(degree),
      length: 1,
      volume: 0.09,
      after: beat * 0.24,
      attack: 0.03,
      wave: "triangle",
    })),
};

export function playEffect(context: BaseAudioContext, name: string, place: number) {
  for (const tone of EFFECTS[name](place)) playTone(context.destination, tone);
}
