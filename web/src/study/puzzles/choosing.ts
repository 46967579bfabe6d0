import type { Schemas } from "../../api/types";

export type Puzzle = Schemas["PuzzleInfo"];
export type Attempts = Record<string, boolean | undefined>;

export const GRADES = ["grade1", "grade2", "grade3"] as const;

/** The first of some puzzles that has not been tried; else the one after `last`, round and round. */
export function nextOf(some: Puzzle[], attempts: Attempts, last?: Puzzle): Puzzle | undefined {
  const untried = some.find((puzzle) => puzzle !== last && attempts[puzzle.id] === undefined);
  return untried ?? some[(some.findIndex((puzzle) => puzzle === last) + 1) % some.length];
}

export const alike = (all: Puzzle[], game: string, grade: number) =>
  all.filter((puzzle) => puzzle.game === game && puzzle.grade === grade);
