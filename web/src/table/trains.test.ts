import { expect, test } from "vitest";
import type { Table } from "../api/types";
import { carriagesOf, rowScale } from "./trains";

function tableOf(...trains: string[]): Table {
  const tiles = trains.flatMap((train, lane) =>
    train.split(" ").map((tile) => ({ tile, lane, first: Number(tile[0]), second: Number(tile[2]) })),
  );
  return { tiles, lanes: trains.map(() => ({})) } as Table;
}

test("doubles lie across their rows unless nine rows must share a phone", () => {
  expect(rowScale({ width: 348, height: 380 }, 5, 5, false).sideways).toBe(true);
  expect(rowScale({ width: 1100, height: 580 }, 9, 5, false).sideways).toBe(true);
  expect(rowScale({ width: 348, height: 310 }, 9, 17, false).sideways).toBe(false);
});

test("a long train keeps its end in sight", () => {
  const [row] = carriagesOf(tableOf("9-1 1-2 2-3 3-4"), 500, true);
  expect(row?.start).toBeLessThan(0);
  expect(row?.end).toBeLessThan(400);
});

test("doubles in neighbouring rows make way for each other", () => {
  const rows = carriagesOf(tableOf("9-1 1-1", "9-2 2-2", "9-3 3-4 4-4"), 900, true);
  expect(rows.map(({ carriages }) => Math.sign(carriages[carriages.length - 1]?.y ?? NaN))).toEqual([
    -1, 1, 0,
  ]);
});
