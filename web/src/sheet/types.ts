import type { Schemas } from "../api/types";

/** `pending`: it holds something that the rules have not seen yet. */
export type Round = Schemas["SheetRound"] & { pending?: boolean };
export type Sheet = Omit<Schemas["SheetState"], "rounds" | "current"> & {
  rounds: Round[];
  current: Round | null;
};
export type Written = Schemas["Written"];
export type Question = Schemas["OpenQuestion"];
export type Match = Schemas["SheetMatch"];
export type Player = Schemas["SheetPlayer"];
export type Person = Schemas["SheetPerson"];
export type Line = Schemas["SheetLine"];
export type Change = Schemas["SheetChange"];
export type Action = Change["action"];
export type Seen = Sheet["seen"];
export type Start = Schemas["StartMatch"];

export interface SheetProps {
  sheet: Sheet;
  /** Writes the actions in the sheet's log, and gives their ids. It never fails, and never waits. */
  act: (actions: Action[], seen?: Seen) => string[];
}

export const NOBODY = "";

/** What a line in this round must say of where it belongs. */
export function within(sheet: Sheet, round: Round) {
  return { match: sheet.match_id, round: round.id };
}

/** All the changes that stand in a round. */
export function marksOf(round: Round): string[] {
  return [...round.lines.flatMap(({ marks }) => marks), ...round.marks];
}

export function columnOf(sheet: Sheet, player: string): number {
  return sheet.lineup.findIndex(({ id }) => id === player);
}

export function idOf(sheet: Sheet, column: number): string {
  return sheet.lineup[column]?.id ?? "";
}

export function sideName(sheet: Sheet, side: number[]): string {
  return side.map((column) => sheet.players[column]).join(" & ");
}

export function sideOf(sheet: Sheet, column: number): number[] {
  return sheet.sides[column % sheet.sides.length] ?? [];
}

export function isAway(round: Round, column: number): boolean {
  return round.absent.includes(column) || round.gone.includes(column);
}

export function hasEnding({ hands = {}, winner }: Written): boolean {
  return Object.values(hands).some(Boolean) || winner != null;
}

/** Partners share a number, so a side's is that of its first column. */
export function ofSide(numbers: number[], [column = 0]: number[]): number {
  return numbers[column] ?? 0;
}

/** The sides from the best total to the worst, and then those who have left. */
export function ranking(sheet: Sheet) {
  const sides = sheet.sides.map((side, at) => ({
    at,
    name: sideName(sheet, side),
    total: ofSide(sheet.totals, side),
    won: sheet.winners.includes(at),
    gone: sheet.gone.includes(at),
  }));
  const sign = sheet.lowest_wins ? 1 : -1;
  return sides.sort((one, other) => +one.gone - +other.gone || sign * (one.total - other.total));
}

/** A style that gives partners one colour, as `--side`. */
export function colour(sheet: Sheet, column: number) {
  return { "--side": `var(--seat-${(column % sheet.sides.length) % 8})` };
}
