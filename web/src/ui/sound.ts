// The table's sounds, synthesised here from tones and filtered noise.

interface Note {
  /** Seconds from the start of the sound, and how long it takes to die away. */
  at?: number;
  lasts: number;
  /** The pitch, or the middle of a band of noise, and where it slides to. */
  hz: number;
  to?: number;
  wave?: OscillatorType | 'noise';
  gain: number;
}

function tune(pitches: number[], gap: number, lasts: number, gain: number): Note[] {
  return pitches.map((hz, index) => ({ at: index * gap, lasts, hz, gain, wave: 'triangle' }));
}

const SOUNDS = {
  /** One footfall. */
  step: [
    { lasts: 0.07, hz: 330, to: 190, gain: 0.12 },
    { lasts: 0.04, hz: 1300, wave: 'noise', gain: 0.12 },
  ],
  coins: [
    { lasts: 0.16, hz: 2490, gain: 0.05 },
    { lasts: 0.1, hz: 5210, gain: 0.02 },
    { at: 0.07, lasts: 0.26, hz: 3140, gain: 0.05 },
    { at: 0.07, lasts: 0.14, hz: 6620, gain: 0.02 },
  ],
  dig: [
    { lasts: 0.12, hz: 500, to: 1500, wave: 'noise', gain: 0.4 },
    { at: 0.12, lasts: 0.2, hz: 3200, to: 1800, wave: 'noise', gain: 0.14 },
  ],
  /** A stamp, a seal or a piece put down. */
  stamp: [
    { lasts: 0.13, hz: 190, to: 60, gain: 0.3 },
    { lasts: 0.05, hz: 800, wave: 'noise', gain: 0.25 },
  ],
  card: [{ lasts: 0.13, hz: 1800, to: 5000, wave: 'noise', gain: 0.14 }],
  water: [{ lasts: 0.55, hz: 900, to: 350, wave: 'noise', gain: 0.3 }],
  bell: [
    { lasts: 1.2, hz: 392, gain: 0.1 },
    { lasts: 0.7, hz: 1082, gain: 0.04 },
  ],
  /** A die rattles and comes to rest. */
  die: [0, 0.07, 0.13, 0.29, 0.45, 0.56].flatMap((at, bounce): Note[] => [
    { at, lasts: 0.04, hz: 2600 - bounce * 180, wave: 'noise', gain: 0.3 },
    { at, lasts: 0.05, hz: 760 - bounce * 40, gain: 0.06 },
  ]),
  /** Small bells in a breeze. */
  chime: tune([1760, 2349, 1976, 2637], 0.09, 0.5, 0.04),
  /** Not what was wanted. */
  miss: [{ lasts: 0.22, hz: 300, to: 210, wave: 'triangle', gain: 0.12 }],
  /** Something found, finished or awarded. */
  reward: tune([784, 988, 1319], 0.07, 0.35, 0.1),
  win: tune([523, 659, 784, 1047, 784, 1047, 1319], 0.11, 0.55, 0.13),
  /** A game's end for those who did not win it. */
  end: tune([523, 440, 392], 0.2, 0.7, 0.1),
  turn: tune([659, 880], 0.13, 0.6, 0.16),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

const ATTACK = 0.005;
const SILENCE = 0.0001;

let muted = true;
let audio: AudioContext | undefined;
let noise: AudioBuffer | undefined;

export function setMuted(wanted: boolean): void {
  muted = wanted;
}

/** Plays a sound of the board, after `delayMs`, unless this device is muted or not in sight. */
export function sound(name: Sound, delayMs = 0): void {
  if (!muted && !document.hidden) ring(name, delayMs);
}

/** Plays a sound that was asked for, whatever the mute says. */
export function ring(name: Sound, delayMs = 0): void {
  // A browser holds back what is played before the first touch, and would then play it all at once.
  if (!navigator.userActivation.hasBeenActive) return;
  const context = wake();
  for (const note of SOUNDS[name]) play(context, note, context.currentTime + delayMs / 1000);
}

/** Safari lets sound start only during a press. */
export function wake(): AudioContext {
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => {});
  return audio;
}

function play(context: AudioContext, note: Note, from: number): void {
  const start = from + (note.at ?? 0);
  const end = start + note.lasts;
  const { source, output, pitch } = voice(context, note.wave);
  pitch.setValueAtTime(note.hz, start).exponentialRampToValueAtTime(note.to ?? note.hz, end);
  const volume = new GainNode(context, { gain: 0 });
  volume.gain
    .setValueAtTime(SILENCE, start)
    .exponentialRampToValueAtTime(note.gain, start + ATTACK)
    .exponentialRampToValueAtTime(note.gain / 100, end);
  output.connect(volume).connect(context.destination);
  source.start(start);
  source.stop(end);
}

function voice(context: AudioContext, wave: Note['wave']) {
  if (wave !== 'noise') {
    const source = new OscillatorNode(context, { type: wave });
    return { source, output: source, pitch: source.frequency };
  }
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise
      .getChannelData(0)
      .forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  const output = new BiquadFilterNode(context, { type: 'bandpass' });
  source.connect(output);
  return { source, output, pitch: output.frequency };
}
