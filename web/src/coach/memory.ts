import type { RankedMove, Reviewed } from "./types";
import { stored } from "../shell/storage";

// Everything is kept by key, so that seeing a thing twice, or restoring a backup, counts it once.

/** One reviewed round: about when it was played, and the points given away at each choice. */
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
  /** Whether the first try at it as a puzzle was right. */
  first?: boolean;
}

export const reviewed = stored<Record<string, RoundLosses>>("reviewed", 1, {});
/** The rounds that have been judged ahead since the last review. */
export const unreviewed = stored<string[]>("unreviewed", 1, []);
/** By position. */
export const mistakes = stored<Record<string, Mistake>>("mistakes", 1, {});
const MOST_MISTAKES = 300;

/** `found` holds the player's own choices alone. The `key` is the room, the match and the round. */
export function keepReview(key: string, game: string, found: Reviewed, when: number): void {
  const own = found.choices;
  const at = reviewed.get()[key]?.at ?? when;
  reviewed.set({ ...reviewed.get(), [key]: { game, at, losses: own.map(({ loss }) => loss) } });
  unreviewed.set([]);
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
  const { moves, first = right } = mistakes.get()[position] ?? {};
  mistakes.set({
    ...mistakes.get(),
    [position]: { moves: right ? undefined : moves, at: Date.now(), first },
  });
}
