import { expect, test } from "vitest";
import { samplesOf, SOUND_NAMES } from "./timbre";

const RATE = 44_100;
const energy = (samples: Float32Array) => samples.reduce((sum, sample) => sum + sample * sample, 0);

function seeded(seed: number) {
  return () => (seed = (seed * 16807) % 2147483647) / 2147483647;
}

test.each(SOUND_NAMES)("%s can be heard, and dies away before it ends", (name) => {
  const samples = samplesOf(name, RATE, seeded(7));
  expect(samples.some((sample) => Math.abs(sample) > 0.05)).toBe(true);
  expect(Math.max(...samples.slice(-100).map(Math.abs))).toBeLessThan(0.002);
});

test("a tile is a short clack, never twice the same, and the slam is far louder", () => {
  const tile = samplesOf("tile", RATE, seeded(7));
  expect(energy(tile.slice(0, RATE / 10))).toBeGreaterThan(0.98 * energy(tile));
  expect(samplesOf("tile", RATE, seeded(8))).not.toEqual(tile);
  expect(energy(samplesOf("slam", RATE, seeded(7)))).toBeGreaterThan(4 * energy(tile));
});
