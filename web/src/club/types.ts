import type { Schemas } from "../api/types";
import { language } from "../i18n";

export type State = Schemas["ClubState"];
export type Night = Schemas["ClubNight"];
export type Round = Schemas["ClubRound"];
export type Table = Schemas["ClubTable"];
export type Standing = Schemas["ClubStanding"];
export type Order = Schemas["ClubCommand"]["do"];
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

export function dateOf({ date }: { date: string }): string {
  return new Date(`${date}T12:00`).toLocaleDateString(language(), { dateStyle: "medium" });
}

export function signed(number: number): string {
  return number > 0 ? `+${number}` : `${number}`.replace("-", "−");
}

/** In order of play. */
export function seatsOf({ sides: [first = [], second = []] }: Table): string[] {
  return first.flatMap((player, at) => [player, second[at] ?? ""]);
}
