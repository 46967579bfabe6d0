import { expect, test } from "vitest";
import type { Seat } from "../api/types";
import { rulesFromQuery, rulesToQuery, type SeatPlan, seatsFor, withNewcomer } from "./plan";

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

const occupants = ["person", "open", "bot", "person"].map((kind) => ({ kind }) as Seat);
const keep = (seat: number): SeatPlan => ({ kind: "keep", seat });

test("a smaller table loses its bots and open seats before its people", () => {
  expect(seatsFor([2], [0, 1, 2, 3].map(keep), occupants)).toEqual([keep(0), keep(3)]);
  expect(seatsFor([3], [0, 1, 2, 3].map(keep), occupants)).toEqual([keep(0), keep(1), keep(3)]);
});

test("a newcomer gets their own place back, or a friend's, or a new one", () => {
  const [bot, friend]: [SeatPlan, SeatPlan] = [{ kind: "bot" }, { kind: "friend" }];
  expect(withNewcomer([keep(0), bot, bot, bot], 3, occupants)).toEqual([keep(0), bot, bot, keep(3)]);
  expect(withNewcomer([keep(0), friend], 3, occupants)).toEqual([keep(0), keep(3)]);
  expect(withNewcomer([keep(0), bot], 3, occupants)).toEqual([keep(0), bot, keep(3)]);
});
