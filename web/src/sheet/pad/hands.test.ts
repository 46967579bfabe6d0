import { expect, test } from "vitest";
import { pipsIn, tidy, tilesIn, typed, withoutTile, withTile } from "./hands";

const press = (...keys: string[]) => keys.reduce(typed, "");

test("a sum is typed key by key, and a stray plus does no harm", () => {
  expect(tidy(press("+", "1", "2", "+", "+", "7", "+"))).toBe("12+7");
  expect(pipsIn("12+7+9-8")).toBe(36);
});

test("a digit after a tile starts a number, and a tile is rubbed out whole", () => {
  expect(typed("9-8", "4")).toBe("9-8+4");
  expect(typed("12+9-8", "back")).toBe("12");
  expect(typed("12", "back")).toBe("1");
});

test("a tile takes the place of a lone 0, and can be put back", () => {
  expect(withTile(withTile("0", 8, 9), 0, 0)).toBe("9-8+0-0");
  expect(tilesIn(withoutTile("9-8+5+0-0", "9-8"))).toEqual(["0-0"]);
});
