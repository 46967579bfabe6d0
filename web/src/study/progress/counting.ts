/** Each match and each deal counts once, in the room where it was first played. */
import type { Schemas } from "../../api/types";

export type RoomResults = Schemas["Results"] & { asked: number };
export type Result = Pick<Schemas["MatchResult"], "game" | "level" | "outcome">;
export type Seen = Omit<Result, "outcome"> & { won: boolean };

export interface PlayedRound {
  /** Its key among the `reviewed`. */
  key: string;
  room: string;
  match: number;
  round: number;
  seat: number;
  game: string;
  began: number;
}

export function counted(rooms: Record<string, RoomResults>, seen: Record<string, Seen>) {
  const matches: Result[] = Object.entries(seen)
    .filter(([key]) => !rooms[key.split("/")[0] ?? ""])
    .map(([, result]) => ({ ...result, outcome: result.won ? "won" : "lost" }));
  const rounds: PlayedRound[] = [];
  const dealt = new Set<string>();
  const repeated = new Set<string>();
  for (const [room, { began, matches: played }] of Object.entries(rooms).sort(
    ([, a], [, b]) => a.began - b.began,
  )) {
    for (const { deals, ...result } of played) {
      if (result.outcome !== "opened" && !dealt.has(deals[0] ?? "")) matches.push(result);
      deals.forEach((deal, round) => {
        const key = `${room}/${result.match}/${round}`;
        if (dealt.has(deal)) repeated.add(key);
        else rounds.push({ ...result, key, room, round, began });
        dealt.add(deal);
      });
    }
  }
  return { matches, rounds, repeated };
}
