import type { Schemas } from "../api/types";

export type Sheet = Schemas["SheetState"];
export type Round = Schemas["SheetRound"];
export type Entry = Schemas["SheetEntry"];
export type Question = Schemas["SheetQuestion"];
export type Match = Schemas["SheetMatch"];

type Unaddressed<Each> = Each extends unknown ? Omit<Each, "id" | "match"> : never;
export type Command = Unaddressed<Schemas["SheetCommand"]>;
/** Resolves to what the server asks before it will write, if anything. */
export type Send = (command: Command) => Promise<Question | null>;

export const NOBODY = -1;

export function sideName(sheet: Sheet, side: number[]): string {
  return side.map((column) => sheet.players[column]).join(" & ");
}

/** Partners share a number, so a side's is that of its first column. */
export function ofSide(numbers: number[], [column = 0]: number[]): number {
  return numbers[column] ?? 0;
}

/** A style that gives partners one colour, as `--side`. */
export function colour(sheet: Sheet, column: number) {
  return { "--side": `var(--seat-${(column % sheet.sides.length) % 8})` };
}
