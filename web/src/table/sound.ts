import { settings } from "../shell/settings";

/** Each sound as notes: pitch in hertz, start and length in seconds. Nothing is downloaded. */
const SOUNDS = {
  tile: [
    [1900, 0.3, 0.03],
    [620, 0.3, 0.06],
  ],
  // A player who cannot go knocks twice on the table.
  pass: [
    [170, 0, 0.09],
    [150, 0.14, 0.09],
  ],
  draw: [[420, 0, 0.08]],
  turn: [
    [880, 0.5, 0.3],
    [1175, 0.6, 0.45],
  ],
  end: [
    [523, 0.6, 0.3],
    [659, 0.72, 0.3],
    [784, 0.84, 0.6],
  ],
} as const;

let audio: AudioContext | undefined;

// Browsers let sound start only from a tap or a key.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (settings().sound) void (audio ??= new AudioContext()).resume();
  });
}

export function sound(name: keyof typeof SOUNDS): void {
  if (!settings().sound || audio?.state !== "running") return;
  for (const [frequency, delay, length] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = audio.createGain();
    volume.gain
      .setValueAtTime(length < 0.1 ? 0.5 : 0.12, start)
      .exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
