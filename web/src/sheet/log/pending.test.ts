import { expect, test } from "vitest";
import { digest, folded, following } from "../ids";
import { blankSheet, type Looks, withPending } from "./pending";
import type { Action } from "../types";

const players = ["Kari", "Ola"].map((name) => ({ id: name, name }));
const looks = { title: "Block", partners: false, needs: {} } as Looks;
const blank = blankSheet("s", { type: "start", match: "0.x", players, rules: {}, at: 0 }, looks);
const where = (round: string) => ({ match: "0.x", round });
const after = (...actions: Action[]) =>
  withPending(
    blank,
    actions.map((action, at) => ({ id: `c${at}`, by: "me", clock: at, action })),
  );
const write = (round: string, replaces: string[] = []): Action => ({
  ...{ type: "write", ...where(round), replaces, entry: { hands: { Kari: "0", Ola: "5" } } },
});

test("rounds that wait to be scored each get an id of their own", () => {
  const sheet = after(write("0"), write("1"), write("0", ["c0"]));
  expect(sheet.rounds.map(({ id, heads }) => [id, heads])).toEqual([
    ["0", ["c2"]],
    ["1", ["c1"]],
  ]);
  expect([sheet.current?.id, sheet.current?.number, sheet.totals]).toEqual(["2", 3, [0, 0]]);
});

test("a deleted round's id is not used again, and a tap can be taken back", () => {
  const score: Action = { type: "score", ...where("1"), player: "Ola", points: 5 };
  const deletion: Action = { type: "move", ...where("0"), drop: ["c0"], deleted: true };
  const sheet = after(write("0"), deletion, score, score, { type: "move", ...where("1"), drop: ["c2"] });
  expect([sheet.rounds, sheet.current?.id, sheet.current?.number]).toEqual([[], "1", 1]);
  expect(sheet.current?.awards.map(({ id }) => id)).toEqual(["c3"]);
});

test("ids come out the same on every device", () => {
  expect(digest(folded(" LÁZARO  Bjørn"))).toBe(digest("lazaro bjorn"));
  expect([following("7"), following("7.k2")]).toEqual(["8", "8"]);
});
