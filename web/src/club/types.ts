import type { Schemas } from "../api/types";
import { language } from "../i18n";

export type State = Schemas["ClubState"];
export type Night = Schemas["ClubNight"];
export type Round = Schemas["ClubRound"];
export type Table = Schemas["ClubTable"];
export type Standing = Schemas["ClubStanding"];
export type Order = Schemas["ClubCommand"]["do"];
export type Regulations = Required<Schemas["Regulations"]>;
export type Criterion = Night["ranking"][number];
export type Side = readonly string[];

/** A club that is open on this page. */
export interface Club extends State {
  online: boolean;
  /** Seconds by which the service's clock is ahead of this one. */
  skew: number;
  /** A player's name, or a pair's. */
  nameOf(side: Side): string;
  send(order: Order): Promise<State>;
}

export function hasFullTables({ format }: Pick<Night, "format">): boolean {
  return format === "mixed" || format === "grouped";
}

export function dateOf({ date }: { date: string }): string {
  return new Date(`${date}T12:00`).toLocaleDateString(language(), { dateStyle: "medium" });
}

export function figure(number: number, digits = 1): string {
  const options = { useGrouping: false, maximumFractionDigits: digits };
  return number.toLocaleString(language(), options).replace("-", "−");
}

export function signed(number: number): string {
  return number > 0 ? `+${figure(number)}` : figure(number);
}

/** In order of play, so that partners sit opposite each other. */
export function seatsOf({ sides }: Table): string[] {
  return [0, 1].flatMap((at) => sides.flatMap((side) => side[at] ?? []));
}
