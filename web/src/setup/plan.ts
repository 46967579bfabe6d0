import type { HouseRules, Schemas, Seat } from "../api/types";

export type SeatPlan = Schemas["SeatPlan"];
export type RoomSettings = Schemas["RoomSettings"];
export type Options = NonNullable<HouseRules["options"]>;

/** Where the people are: at this phone, at phones in the same room, or anywhere. */
export const PLACES = ["here", "near", "far"] as const;
export type Place = (typeof PLACES)[number];

/** All that the set-up form asks. */
export interface Plan {
  rules: HouseRules;
  seats: SeatPlan[];
  settings: RoomSettings;
  /** The friends' seats are for people who are not in the same room. */
  far?: boolean;
}

export const MOST_SEATS = 32;

const USUAL_SETTINGS: RoomSettings = {
  club: false,
  hints: false,
  timer: null,
  pace: "normal",
};

/** Whether somebody holds the seat with a ticket, and would miss it. */
export function isHeld(seat: Seat | undefined): boolean {
  return seat?.kind === "person" || !!seat?.remote;
}

function hasSomeone(plan: SeatPlan, occupants: Seat[]): boolean {
  return plan.kind === "here" || (plan.kind === "keep" && isHeld(occupants[plan.seat ?? -1]));
}

/** Adds bots, or drops seats from the end and people last, to reach the nearest size of a game. */
export function seatsFor(sizes: number[], seats: SeatPlan[], occupants: Seat[] = []): SeatPlan[] {
  const size = sizes.find((size) => size >= seats.length) ?? Math.max(...sizes);
  const people = seats.flatMap((plan, at) => (hasSomeone(plan, occupants) ? [at] : []));
  const staying = [...new Set([...people, ...seats.keys()])].slice(0, size);
  const kept = seats.filter((_, at) => staying.includes(at));
  return Array.from({ length: size }, (_, at) => kept[at] ?? { kind: "bot" });
}

export const peopleIn = (seats: SeatPlan[]) => seats.filter(({ kind }) => kind !== "bot");

export function placeOf({ seats, far }: Plan): Place {
  return seats.some(({ kind }) => kind === "friend") ? (far ? "far" : "near") : "here";
}

/** Seats for so many people in one place, with the names already typed. One person gets an opponent. */
export function seating(count: number, place: Place, before: SeatPlan[]): SeatPlan[] {
  const people = Array.from({ length: count }, (_, at): SeatPlan => {
    const kind = at === 0 || place === "here" ? "here" : "friend";
    const { name, exempt } = peopleIn(before)[at] ?? {};
    return { kind, exempt, name: kind === "here" ? name : undefined };
  });
  return count > 1 ? people : [...people, before.find(({ kind }) => kind === "bot") ?? { kind: "bot" }];
}

/** The link to the set-up form with a plan's game, rules and people, as another server takes it. */
export function planToQuery(plan: Plan): string {
  const people = peopleIn(plan.seats);
  const who = { where: placeOf(plan), people: `${people.length}`, me: people[0]?.name ?? "" };
  return `${new URLSearchParams(who)}&${rulesToQuery(plan.rules)}`;
}

export function planFromQuery(query: URLSearchParams, name: string): Plan {
  const asked =
    PLACES.find((place) => place === query.get("where")) ?? (query.has("friends") ? "near" : null);
  const count = Math.min(MOST_SEATS, Math.max(1, parseInt(query.get("people") ?? "") || (asked ? 2 : 1)));
  const seats = seating(count, asked ?? "here", [{ kind: "here", name: query.get("me") || name }]);
  return { rules: rulesFromQuery(query), seats, settings: USUAL_SETTINGS, far: asked === "far" };
}

export function keeps(seats: SeatPlan[], seat: number): boolean {
  return seats.some((plan) => plan.kind === "keep" && plan.seat === seat);
}

/** A plan with a place for the person who has just sat down in the room's `seat`. */
export function withNewcomer(seats: SeatPlan[], seat: number, occupants: Seat[]): SeatPlan[] {
  if (keeps(seats, seat)) return seats;
  const free = seats.flatMap((plan, at) => (hasSomeone(plan, occupants) ? [] : [at]));
  const place = free.includes(seat)
    ? seat
    : (free.find((at) => seats[at]?.kind === "friend") ?? seats.length);
  return [...seats.slice(0, place), { kind: "keep", seat }, ...seats.slice(place + 1)];
}

/** The options with one answer changed. A number counts even if it is the usual one: "10 rounds"
 * alone means that there is no target. */
export function answering(options: Options, option: Schemas["OptionInfo"], value: Options[string]): Options {
  const others = Object.fromEntries(Object.entries(options).filter(([key]) => key !== option.key));
  const usual = value === null || (value === option.default && option.kind !== "number");
  return usual ? others : { ...others, [option.key]: value };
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
