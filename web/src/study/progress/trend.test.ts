import { expect, test } from "vitest";
import { LEAST_CHOICES, spells, trend } from "./trend";

function random(seed: number) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** Rounds of five choices, of which a share are mistakes of up to 12 points. */
function rounds(count: number, share: (round: number) => number, seed = 1) {
  const next = random(seed * 7919);
  return Array.from({ length: count }, (_, at) => ({
    game: "block",
    at,
    losses: Array.from({ length: 5 }, () => (next() < share(at) ? 12 * next() : 0)),
  }));
}

test("a few choices make no dot and no claim", () => {
  const few = rounds(5, () => 0.3);
  expect([spells(few), trend(few)]).toEqual([[], { kind: "tooFew", count: 25 }]);
  expect(trend(rounds(8, (at) => (at < 4 ? 1 : 0))).kind).toBe("tooSoon");
});

test("every choice is in one dot, and no dot has too few", () => {
  for (const count of [6, 13, 200]) {
    const found = spells(rounds(count, () => 0.3));
    expect(found.reduce((sum, { choices }) => sum + choices, 0)).toBe(5 * count);
    expect(Math.min(...found.map(({ choices }) => choices))).toBeGreaterThanOrEqual(LEAST_CHOICES);
    expect(found.length).toBeLessThanOrEqual(10);
  }
});

test("a player who does not change is seldom told otherwise", () => {
  const told = Array.from({ length: 300 }, (_, seed) => trend(rounds(30, () => 0.3, seed + 1)).kind);
  expect(told.filter((kind) => kind !== "level").length).toBeLessThan(9);
});

test("a real change is seen, in whatever order the rounds are kept", () => {
  const learning = rounds(60, (at) => (at < 30 ? 0.5 : 0.1));
  expect(trend(learning.reverse()).kind).toBe("better");
  expect(trend(rounds(60, (at) => (at < 30 ? 0.1 : 0.5))).kind).toBe("worse");
});
