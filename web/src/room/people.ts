import type { Room, State } from "../api/types";
import { listed } from "../i18n";
import { colourOfSide, sidesAmong } from "../table/scene";

export const NAME_LENGTH = 24;

export function nameOf(room: Room, seat: number | null): string {
  return room.seats[seat ?? -1]?.name ?? "";
}

export const sidesOf = (room: Room) => sidesAmong(room.seats);

export function hasPairs(room: Room): boolean {
  return sidesOf(room).length < room.seats.length;
}

/** A side's name while its seats may still be open. */
export function pairName(room: Room, seats: number[]): string {
  const taken = seats.filter((seat) => room.seats[seat]?.kind !== "open");
  return listed(seats.map((_, at) => nameOf(room, taken[at] ?? null) || "…"));
}

/** Whether this browser plays or hosts at a table that others play at, or are to. */
export function hasCompany({ room, you }: State): boolean {
  const others = room.seats.filter((_, seat) => !you.seats.includes(seat));
  return (you.host || you.seats.length > 0) && others.some(({ kind, remote }) => kind !== "bot" || remote);
}

/** Whether to offer this seat: to sit down in, or to move to from one's own. */
export function mayPick({ room, you }: State, seat: number): boolean {
  const [wanted, own] = [room.seats[seat], room.seats[you.seats[0] ?? -1]];
  if (!wanted || room.phase !== "lobby" || room.reserved || you.seats.length > 1) return false;
  const open = room.seats.filter(({ kind }) => kind === "open");
  if (!own) return wanted.kind === "open" && (you.host || open.length > 1);
  if (!hasPairs(room)) return wanted.kind === "open" && !you.host;
  const isFree = wanted.kind !== "person" && !wanted.remote;
  return wanted.side !== own.side && (isFree || room.must_agree || you.host);
}

/** The colour that a seat and its partner wear, for a `style`. */
export function colourOf(room: Room, seat: number) {
  return colourOfSide(room.seats[seat]?.side);
}

/** The seat at this device that must move now, if there is one. */
export function seatToMove({ room, you }: State): number | null {
  const turn = room.phase === "playing" ? (room.round?.turn ?? -1) : -1;
  // A shared device is not passed on for a move that makes itself.
  if (you.passing && you.seat !== turn) return null;
  return you.seats.includes(turn) && !room.seats[turn]?.bot ? turn : null;
}

export function betweenMatches(room: Room): boolean {
  return room.phase === "lobby" || room.phase === "match_over";
}

/** Whether to offer the computer this seat: one's own or, for the host, an open or deserted one. */
export function mayHandOver({ room, you }: State, seat: number): boolean {
  const { kind, bot, present } = room.seats[seat] ?? {};
  if (room.reserved && !you.host) return false;
  if (kind === "open") return you.host;
  // Without its host, any player may keep the table going.
  const hostless = room.seats.some((seat) => seat.host && !seat.present);
  const inCharge = you.host || (you.seats.length > 0 && hostless);
  if (bot) return false;
  return you.seats.includes(seat) ? !betweenMatches(room) : inCharge && !present;
}
