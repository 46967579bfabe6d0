import { expect, test } from "vitest";
import { arranged, moved, sorted } from "./order";

test("a played tile leaves the order alone, and a drawn one comes last", () => {
  expect(arranged(["9-4", "5-5", "2-1"], ["2-1", "7-7", "9-4"])).toEqual(["2-1", "9-4", "5-5"]);
});

test("a tile moves to the place where it is put", () => {
  expect(moved(["9-4", "5-5", "2-1"], "9-4", 2)).toEqual(["5-5", "2-1", "9-4"]);
});

test("sorting goes by number, and a second time by weight", () => {
  const once = sorted(["8-8", "12-0", "9-1"]);
  expect(once).toEqual(["12-0", "9-1", "8-8"]);
  expect(sorted(once)).toEqual(["8-8", "12-0", "9-1"]);
});
