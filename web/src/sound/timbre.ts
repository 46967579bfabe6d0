/** The table's sounds, worked out sample by sample: nothing is recorded or downloaded. */

/** One way in which a body rings: pitch in hertz, seconds to fade by a factor of e, and strength. */
type Mode = readonly [pitch: number, fade: number, strength: number];

/** A hard little block rings high, out of tune with itself, and for a few milliseconds. */
const TILE: Mode[] = [
  [1870, 0.011, 0.5],
  [2790, 0.008, 0.6],
  [4310, 0.005, 0.45],
  [6150, 0.003, 0.3],
];
const TABLE: Mode[] = [
  [128, 0.035, 0.8],
  [235, 0.022, 0.6],
  [470, 0.012, 0.35],
];
const BELL: Mode[] = [
  [1, 0.2, 1],
  [3.98, 0.04, 0.25],
];

class Track {
  readonly samples: Float32Array<ArrayBuffer>;

  constructor(
    private readonly rate: number,
    seconds: number,
    readonly random: () => number,
  ) {
    this.samples = new Float32Array(Math.ceil(rate * seconds));
  }

  private add(start: number, seconds: number, wave: (time: number) => number) {
    const first = Math.round(start * this.rate);
    const count = Math.min(seconds * this.rate, this.samples.length - first);
    for (let at = 0; at < count; at++) {
      this.samples[first + at] = (this.samples[first + at] ?? 0) + wave(at / this.rate);
    }
  }

  ring(start: number, modes: Mode[], force: number, tuning = 1) {
    for (const [pitch, fade, strength] of modes) {
      const turn = 2 * Math.PI * pitch * tuning;
      this.add(start, 7 * fade, (time) => force * strength * Math.sin(turn * time) * Math.exp(-time / fade));
    }
  }

  /** One tile against another. No two are quite alike. */
  click(start: number, force: number) {
    this.ring(start, TILE, force, 0.88 + 0.24 * this.random());
    this.add(start, 0.008, (time) => force * (2 * this.random() - 1) * Math.exp(-time / 0.0012));
  }

  /** Tiles sliding over cloth. */
  slide(start: number, seconds: number, force: number) {
    let level = 0;
    this.add(start, seconds, (time) => {
      level += 0.2 * (2 * this.random() - 1 - level);
      return force * level * Math.sin((Math.PI * time) / seconds);
    });
  }

  /** Many tiles knocking together, each more softly if `dying`. */
  rattle(start: number, seconds: number, count: number, force: number, dying = false) {
    for (let each = 0; each < count; each++) {
      const share = this.random();
      this.click(start + share * seconds, force * (0.3 + 0.7 * this.random()) * (dying ? 1 - share : 1));
    }
  }

  tune(notes: number[], step: number, force: number) {
    for (const [at, pitch] of notes.entries()) this.ring(at * step, BELL, force, pitch);
  }
}

/** Each sound's length in seconds, and how it is made. */
const SOUNDS = {
  tile: [
    0.35,
    (track) => {
      track.ring(0, TABLE, 0.3);
      track.click(0, 0.4);
      track.click(0.045 + 0.02 * track.random(), 0.2);
    },
  ],
  slam: [
    0.6,
    (track) => {
      track.ring(0, TABLE, 1.1, 0.72);
      track.click(0, 0.9);
      track.rattle(0.04, 0.3, 22, 0.3, true);
    },
  ],
  // A player who cannot go knocks twice on the table.
  pass: [0.45, (track) => [0, 0.15].forEach((start) => track.ring(start, TABLE, 0.5, 1.35))],
  draw: [
    0.3,
    (track) => {
      track.slide(0, 0.16, 0.25);
      track.click(0.15, 0.2);
    },
  ],
  shuffle: [
    1.6,
    (track) => {
      track.slide(0, 0.9, 0.2);
      track.rattle(0, 0.85, 70, 0.16);
      for (let tile = 0; tile < 7; tile++) track.click(0.95 + 0.07 * tile, 0.22);
    },
  ],
  turnOver: [0.6, (track) => track.rattle(0, 0.45, 12, 0.2)],
  turn: [1.5, (track) => track.tune([784, 1047], 0.1, 0.08)],
  win: [1.9, (track) => track.tune([523, 659, 784, 1047], 0.12, 0.13)],
} satisfies Record<string, [number, (track: Track) => void]>;

export type SoundName = keyof typeof SOUNDS;
export const SOUND_NAMES = Object.keys(SOUNDS) as SoundName[];

export function samplesOf(name: SoundName, rate: number, random = Math.random): Float32Array<ArrayBuffer> {
  const [seconds, make] = SOUNDS[name];
  const track = new Track(rate, seconds, random);
  make(track);
  return track.samples.map(Math.tanh);
}
