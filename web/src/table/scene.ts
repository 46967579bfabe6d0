/** What the table draws. A room, a review and a puzzle each make one in their own way. */
import type { ComponentChildren } from "preact";
import type { LogLine, Table } from "../api/types";
import type { Mood } from "../faces/Face";
import { listed } from "../i18n";

export interface Player {
  name: string;
  /** Partners share a side. */
  side: number;
  /** How many tiles are in the hand. Left out before the deal. */
  count?: number;
  /** The score in the match. */
  total?: number;
  /** The numbers passed on. */
  lacks?: number[];
  /** The hand, if it lies face up. */
  shown?: string[];
  /** A person, unless this says otherwise. */
  kind?: "person" | "bot" | "open";
  /** The level of a bot, or of the one that stands in for a person. */
  bot?: string | null;
  mood?: Mood;
  away?: boolean;
}

export interface Scene {
  players: Player[];
  /** The seat at the bottom edge. The felt shows the others. */
  viewer: number;
  /** The seats that are "you" and "us". */
  own: number[];
  turn: number | null;
  /** Null before the deal. */
  table: Table | null;
  /** What a screen reader says of the table. */
  endsText?: string;
  /** The moves so far. The last is told under the tiles, and a pass or a draw shows by its seat. */
  log?: Pick<LogLine, "key" | "kind" | "seat" | "text">[];
  /** Left out where the game has no drawing. */
  boneyard?: number;
  anticlockwise?: boolean;
  /** How the round ended, once it has. */
  ending?: string;
  /** On the turn timer. */
  secondsLeft?: number | null;
  /** Anything more to show by a seat's plate, such as table talk. */
  beside?: (seat: number) => ComponentChildren;
}

/** The colour that a side wears, for a `style`. */
export function colourOfSide(side = 0) {
  return { "--seat": `var(--seat-${side % 8})` };
}

/** The other seats as they sit round the table from the viewer's left to their right. */
export function seatedAround({ viewer, players: { length }, anticlockwise }: Scene): number[] {
  const others = Array.from({ length: length - 1 }, (_, at) => (viewer + 1 + at) % length);
  return anticlockwise ? others.reverse() : others;
}

export interface Side {
  name: string;
  seats: number[];
  /** One of its seats, to look up figures that are listed by seat. */
  seat: number;
}

/** Those who score together: pairs, or else each player alone. */
export function sidesAmong(players: Pick<Player, "name" | "side">[]): Side[] {
  return [...new Set(players.map(({ side }) => side))].map((side) => {
    const seats = players.flatMap((player, at) => (player.side === side ? [at] : []));
    return { name: listed(seats.map((seat) => players[seat]?.name ?? "")), seats, seat: seats[0] ?? 0 };
  });
}
