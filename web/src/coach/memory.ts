import { useEffect, useRef } from "preact/hooks";
import type { Room, State } from "../api/types";
import type { Outline, RankedMove, Reviewed } from "./types";
import { stored } from "../shell/storage";

// Everything is kept by key, so that seeing a thing twice, or restoring a backup, counts it once.

export interface MatchResult {
  game: string;
  /** The strongest computer among the opponents; null if there was a person. */
  level: string | null;
  won: boolean;
}

/** One reviewed round: when it was first reviewed, and the points given away at each choice. */
export interface RoundLosses {
  game: string;
  at: number;
  losses: number[];
}

export interface Mistake {
  /** As the review ranked them. Gone once it has been put right. */
  moves?: RankedMove[];
  /** When it was found, or last got wrong. */
  at: number;
}

export const results = stored<Record<string, MatchResult>>("results", 1, {});
export const reviewed = stored<Record<string, RoundLosses>>("reviewed", 1, {});
/** By position. */
export const mistakes = stored<Record<string, Mistake>>("mistakes", 1, {});
/** By id, whether the first try was right. */
export const attempts = stored<Record<string, boolean | undefined>>("puzzles", 1, {});

export const LEVELS = ["random", "heaviest", "greedy", "easy", "medium", "hard", "expert"];
const MOST_MISTAKES = 300;

export function resultOf(room: Room, seat: number): MatchResult {
  const others = room.seats.filter(({ side }) => side !== room.seats[seat]?.side);
  const ranks = others.map(({ bot }) => LEVELS.indexOf(bot ?? ""));
  const level = ranks.includes(-1) ? null : (LEVELS[Math.max(...ranks)] ?? null);
  return { game: room.game.id, level, won: room.winners.includes(seat) };
}

/** Counts a match that ends before your eyes, if one seat was yours. An opened record is no result. */
export function useKeptResult({ room, you }: Pick<State, "room" | "you">): void {
  const played = useRef("");
  const key = `${room.id}/${room.match}`;
  useEffect(() => {
    const [seat, another] = you.seats;
    if (room.phase !== "match_over") played.current = key;
    else if (played.current === key && seat !== undefined && another === undefined && !room.abandoned)
      results.set({ ...results.get(), [key]: resultOf(room, seat) });
  }, [key, room.phase]);
}

export function keepReview(room: string, { match, seat, game_id }: Outline, found: Reviewed): void {
  const own = found.choices.filter((choice) => choice.seat === seat);
  const key = `${room}/${match}/${found.round}`;
  const at = reviewed.get()[key]?.at ?? Date.now();
  reviewed.set({ ...reviewed.get(), [key]: { game: game_id, at, losses: own.map(({ loss }) => loss) } });
  const fresh = own
    .filter(({ moves, played }) => moves[played]?.verdict === "worse")
    .map(({ position, moves }): [string, Mistake] => [position, { moves, at }]);
  const all = Object.entries({ ...Object.fromEntries(fresh), ...mistakes.get() });
  mistakes.set(Object.fromEntries(all.sort(([, a], [, b]) => b.at - a.at).slice(0, MOST_MISTAKES)));
}

/** The positions still to be put right, the longest waiting first. */
export function waiting(all: Record<string, Mistake>): string[] {
  const open = Object.entries(all).filter(([, { moves }]) => moves);
  return open.sort(([, a], [, b]) => a.at - b.at).map(([position]) => position);
}

export function answerMistake(position: string, right: boolean): void {
  const moves = right ? undefined : mistakes.get()[position]?.moves;
  mistakes.set({ ...mistakes.get(), [position]: { moves, at: Date.now() } });
}
