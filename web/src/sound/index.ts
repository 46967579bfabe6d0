import { settings, watchSettings } from "../shell/settings";
import { samplesOf, type SoundName } from "./timbre";

let audio: AudioContext | undefined;

// Browsers let sound start only from a tap or a key.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (settings().sound) void (audio ??= new AudioContext()).resume();
  });
}

let wasOn = settings().sound;
// A tile answers the switch, so that one can hear that it works.
watchSettings(() => {
  if (settings().sound && !wasOn) void (audio ??= new AudioContext()).resume().then(() => sound("tile"));
  wasOn = settings().sound;
});

/** Plays a sound, if the settings allow, after `delay` milliseconds. */
export function sound(name: SoundName, delay = 0): void {
  if (!settings().sound || audio?.state !== "running") return;
  const samples = samplesOf(name, audio.sampleRate);
  const buffer = audio.createBuffer(1, samples.length, audio.sampleRate);
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start(audio.currentTime + delay / 1000);
}
