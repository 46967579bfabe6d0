import type { HouseRules, Schemas } from "../api/types";

export type SeatPlan = Schemas["SeatPlan"];
export type RoomSettings = Schemas["RoomSettings"];
export type Options = NonNullable<HouseRules["options"]>;

/** All that the set-up form asks. */
export interface Plan {
  rules: HouseRules;
  seats: SeatPlan[];
  settings: RoomSettings;
}

export const USUAL_SETTINGS: RoomSettings = {
  club: false,
  hints: false,
  timer: null,
  pace: "normal",
  confirm_pairs: false,
  rematch_waits: false,
};

/** Adds or drops seats at the end to reach the nearest size that a game is played with. */
export function seatsFor(sizes: number[], seats: SeatPlan[]): SeatPlan[] {
  const size = sizes.find((size) => size >= seats.length) ?? Math.max(...sizes);
  return Array.from({ length: size }, (_, at) => seats[at] ?? { kind: "bot" });
}

/** House rules as the query of a link to the set-up form, in a form that a person can read. */
export function rulesToQuery({ name, game = "block", options }: HouseRules): string {
  const entries = Object.entries(options ?? {}).map(([key, value]) => [`rule.${key}`, `${value}`]);
  return `${new URLSearchParams([["game", game], ...(name ? [["name", name]] : []), ...entries])}`;
}

/** The server judges the values; this only gives them back their types. */
export function rulesFromQuery(query: URLSearchParams): HouseRules {
  const options: Options = {};
  for (const [key, text] of query) {
    const typed = /^(true|false|null|0|-?[1-9]\d*)$/.test(text);
    if (key.startsWith("rule.")) options[key.slice(5)] = typed ? JSON.parse(text) : text;
  }
  return { name: query.get("name") ?? "", game: query.get("game") ?? "block", options };
}
