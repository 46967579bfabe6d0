import { expect, test } from "vitest";
import { rulesFromQuery, rulesToQuery, seatsFor } from "./plan";

test("house rules come through a link unchanged", () => {
  const options = { set: 12, doubles: "line", partners: true, reserve: 0, rounds: null };
  const rules = { name: "Bestemors & «æøå» = 1", game: "draw", options };
  expect(rulesFromQuery(new URLSearchParams(rulesToQuery(rules)))).toEqual(rules);
});

test("a game gets the nearest table size that it is played with", () => {
  expect(seatsFor([4], [{ kind: "here" }, { kind: "friend" }]).map(({ kind }) => kind)).toEqual([
    "here",
    "friend",
    "bot",
    "bot",
  ]);
  expect(seatsFor([2, 3, 4], Array(8).fill({ kind: "bot" }))).toHaveLength(4);
});
