import { expect, test } from "vitest";
import { after, digest, folded, roundEndedBy } from "../ids";
import type { Action } from "../types";
import { blankSheet, type Looks, withPending } from "./pending";

const match = "0.x";
const players = ["Kari", "Ola"].map((name) => ({ id: name, name }));
const start = { type: "start", match, players, rules: {}, at: 0 } as const;
const blank = blankSheet("s", start, { title: "Block", partners: false, needs: {} } as Looks);
const written = (...actions: Action[]) =>
  withPending(
    blank,
    actions.map((action, at) => ({ id: `c${at}`, by: "me", clock: at, action })),
    true,
  );
const write = (replaces: string[] = []): Action => ({
  ...{ type: "write", match, replaces, entry: { hands: { Kari: "0", Ola: "5" } } },
});

test("rounds that wait to be scored each get an id of their own", () => {
  const sheet = written(start, write(), write(), write(["c1"]));
  expect(sheet.rounds.map(({ id, heads }) => [id, heads])).toEqual([
    ["99999.0000000000000001c1", ["c3"]],
    ["99999.0000000000000002c2", ["c2"]],
  ]);
  expect([sheet.current?.id, sheet.current?.number, sheet.totals]).toEqual([null, 3, [0, 0]]);
});

test("a round can be deleted, and a tap taken back", () => {
  const score: Action = { type: "score", match, player: "Ola", points: 5 };
  const drop = (id: string): Action => ({ type: "move", match, drop: [id] });
  const sheet = written(write(), drop("c0"), score, score, drop("c2"));
  expect([sheet.rounds, sheet.current?.number]).toEqual([[], 1]);
  expect(sheet.current?.lines.map(({ heads }) => heads)).toEqual([["c3"]]);
});

test("the next match is shown before it has been scored", () => {
  const sheet = written(write(), { ...start, match: "1.y" });
  expect([sheet.match, sheet.match_id, sheet.rounds]).toEqual([1, "1.y", []]);
});

test("a round that is put after another goes before the next", () => {
  const [first, second] = [1, 2].map((clock) => roundEndedBy({ clock, id: "a" }));
  expect([second, after(first), first].sort()).toEqual([first, expect.stringContaining("-"), second]);
  expect([after("7").slice(0, 3), after().slice(0, 3)]).toEqual(["8.-", "0.-"]);
});

test("a player's id comes out the same on every device", () => {
  expect(digest(folded(" LÁZARO  Bjørn"))).toBe(digest("lazaro bjorn"));
});
