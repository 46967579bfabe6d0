import { expect, test } from "vitest";
import { pipPlaces, pipWidth } from "./pips";

test.each(Array.from({ length: 19 }, (_, number) => number))(
  "%i has that many pips, apart and on the tile",
  (number) => {
    const places = pipPlaces(number);
    expect(places).toHaveLength(number);
    for (const [at, [x, y]] of places.entries()) {
      expect(Math.max(Math.abs(x), Math.abs(y)) + pipWidth(number) / 2).toBeLessThan(45);
      for (const [otherX, otherY] of places.slice(at + 1)) {
        expect(Math.hypot(x - otherX, y - otherY)).toBeGreaterThan(pipWidth(number));
      }
    }
  },
);
