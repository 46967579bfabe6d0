import type { Schemas } from "../../api/types";
import { stored } from "../../shell/storage";

export type Puzzle = Schemas["PuzzleInfo"];
export type Attempts = Record<string, boolean | undefined>;

/** By id, whether the first try was right. */
export const attempts = stored<Attempts>("puzzles", 1, {});

export const GRADES = ["grade1", "grade2", "grade3"] as const;

/** The first of some puzzles that has not been tried; else the one after `last`, round and round. */
export function nextOf(some: Puzzle[], tried: Attempts, last?: Puzzle): Puzzle | undefined {
  const untried = some.find((puzzle) => puzzle !== last && tried[puzzle.id] === undefined);
  return untried ?? some[(some.findIndex((puzzle) => puzzle === last) + 1) % some.length];
}

export const alike = (all: Puzzle[], game: string, grade: number) =>
  all.filter((puzzle) => puzzle.game === game && puzzle.grade === grade);
