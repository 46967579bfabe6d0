import type { Round } from "../types";

const resultsOf = ({ tables }: Round) => tables.filter(({ result }) => result).length;

/**
 * The rounds that people may be playing. A clock says which one. Without one, a round that lacks
 * most of its results may have been drawn ahead, or be over and not yet typed in.
 */
export function roundsInPlay(rounds: Round[]): Round[] {
  const timed = rounds.filter(
    (round) => round.ends_at !== null && !round.time_called && resultsOf(round) < round.tables.length,
  );
  if (timed.length) return timed.slice(-1);
  return rounds.filter((round) => round === rounds.at(-1) || 2 * resultsOf(round) < round.tables.length);
}
