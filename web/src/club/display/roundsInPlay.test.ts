import { expect, test } from "vitest";
import type { Round } from "../types";
import { roundsInPlay } from "./roundsInPlay";

/** Each round has four tables, so many results, and perhaps a clock. */
function shown(...rounds: [results: number, clock?: "running" | "called"][]) {
  const made = rounds.map(([results, clock], at) => ({
    id: `${at + 1}`,
    tables: [0, 1, 2, 3].map((table) => ({ result: table < results ? {} : null })),
    ends_at: clock ? 1 : null,
    time_called: clock === "called",
  }));
  return roundsInPlay(made as Round[]).map(({ id }) => id);
}

test("a slow table does not keep the next round off the television", () => {
  expect(shown([4], [3], [0])).toEqual(["3"]);
  expect(shown([4], [4])).toEqual(["2"]);
  expect(shown()).toEqual([]);
});

test("rounds that are drawn ahead take turns, unless a clock says which is being played", () => {
  expect(shown([4], [1], [0])).toEqual(["2", "3"]);
  expect(shown([4], [3, "running"], [0])).toEqual(["2"]);
  expect(shown([4, "running"], [3, "called"], [0])).toEqual(["3"]);
});
