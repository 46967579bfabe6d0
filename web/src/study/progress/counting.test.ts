import { expect, test } from "vitest";
import { counted, type RoomResults } from "./counting";

type Match = RoomResults["matches"][number];
const room = (began: number, outcome: Match["outcome"], ...deals: string[]): RoomResults => ({
  began,
  asked: 0,
  matches: [{ match: 0, game: "block", seat: 0, level: "expert", outcome, deals }],
});
const outcomes = ({ matches }: ReturnType<typeof counted>) => matches.map(({ outcome }) => outcome);

test("a retry adds no result, and only the rounds that were dealt afresh", () => {
  const found = counted({ retry: room(2, "won", "a", "b", "d"), first: room(1, "lost", "a", "b", "c") }, {});
  expect(outcomes(found)).toEqual(["lost"]);
  expect(found.rounds.map(({ key }) => key)).toEqual(["first/0/0", "first/0/1", "first/0/2", "retry/0/2"]);
  expect([...found.repeated]).toEqual(["retry/0/0", "retry/0/1"]);
});

test("a finished record is no result, but its choices are yours", () => {
  const found = counted({ opened: room(1, "opened", "a") }, {});
  expect([outcomes(found), found.rounds.length]).toEqual([[], 1]);
});

test("a result that was only seen counts until its room answers", () => {
  const seen = { game: "block", level: null, won: true };
  expect(outcomes(counted({ here: room(1, "lost", "a") }, { "gone/0": seen, "here/0": seen }))).toEqual([
    "won",
    "lost",
  ]);
});
