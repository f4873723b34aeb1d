/** A tone that slides between two pitches, in hertz, over some seconds. */
type Note = readonly [wave: OscillatorType, from: number, to: number, seconds: number, delay?: number];

const SOUNDS = {
  card: [['triangle', 520, 240, 0.09]],
  play: [
    ['sine', 220, 440, 0.16],
    ['triangle', 660, 660, 0.22, 0.08],
  ],
  shot: [['sawtooth', 1300, 140, 0.2]],
  hit: [['triangle', 170, 45, 0.22]],
  defeat: [['sawtooth', 150, 32, 0.42]],
  heal: [['sine', 520, 780, 0.25]],
  shield: [['sine', 1250, 900, 0.2]],
  deploy: [
    ['triangle', 196, 196, 0.5],
    ['triangle', 294, 294, 0.45, 0.12],
    ['triangle', 392, 392, 0.6, 0.24],
  ],
  turn: [
    ['sine', 660, 660, 0.14],
    ['sine', 880, 880, 0.24, 0.1],
  ],
} as const satisfies Record<string, readonly Note[]>;
export type Sound = keyof typeof SOUNDS;

const PEAK_GAIN = 0.16;
let audio: AudioContext | undefined;

export function playSound(sound: Sound, volume: number): void {
  if (volume === 0 || !navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  const notes: readonly Note[] = SOUNDS[sound];
  for (const [wave, from, to, seconds, delay = 0] of notes) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: wave });
    const level = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
    level.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume * PEAK_GAIN * (wave === 'sawtooth' ? 0.4 : 1), start + 0.01)
      .exponentialRampToValueAtTime(0.0001, start + seconds);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
