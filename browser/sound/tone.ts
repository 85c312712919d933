// The one instrument: an oscillator under an envelope.

const MIDDLE_C_HZ = 261.63;
const PENTATONIC = [0, 2, 4, 7, 9];
const SILENT = 0.0001;

/**
 * Hertz of a degree of the pentatonic scale, on which no two notes clash.
 * Degree 0 is middle C, and 5 the C above.
 */
export function note(degree: number) {
  const octave = Math.floor(degree / PENTATONIC.length);
  return MIDDLE_C_HZ * 2 ** (octave + PENTATONIC[degree - octave * PENTATONIC.length] / 12);
}

/** Times are in seconds. */
export interface Tone {
  hertz: number;
  length: number;
  volume: number;
  after?: number;
  attack?: number;
  slideTo?: number;
  wave?: OscillatorType;
}

export function playTone(
  output: AudioNode,
  { hertz, length, volume, after = 0, attack = 0.005, slideTo, wave = "sine" }: Tone,
) {
  const start = output.context.currentTime + after;
  const oscillator = new OscillatorNode(output.context, { type: wave, frequency: hertz });
  const envelope = new GainNode(output.context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + attack);
  envelope.gain.exponentialRampToValueAtTime(SILENT, start + length);
  oscillator.frequency.setValueAtTime(hertz, start);
  if (slideTo) oscillator.frequency.exponentialRampToValueAtTime(slideTo, start + length);
  oscillator.connect(envelope).connect(output);
  oscillator.start(start);
  oscillator.stop(start + length);
}
