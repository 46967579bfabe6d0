import type { State } from "../api/types";
import { halves } from "../tiles/Tile";

export type Topic =
  | "lead"
  | "match"
  | "fork"
  | "choose"
  | "whichEnd"
  | "theyPass"
  | "youPass"
  | "wait"
  | "blocked"
  | "out"
  | "scoring";

const AT_A_TIME = 2;

function isDouble(tile: string): boolean {
  const [high, low] = halves(tile);
  return high === low;
}

/** The rules that this very position shows at work. Nothing is remembered, so no tip outlives its truth. */
export function topicsOf({ room: { round }, you }: State): Topic[] {
  if (!round) return [];
  if (round.result) return [round.result.ending === "blocked" ? "blocked" : "out", "scoring"];
  const { tiles } = round.table;
  const plays = you.legal.flatMap(({ tile }) => (tile ? [tile] : []));
  const moves = round.log.filter(({ kind }) => kind !== "note");
  const last = moves[moves.length - 1];
  const lastTurns = moves.slice(1).slice(-2);
  const mustPass = you.legal.some(({ kind }) => kind === "pass");
  const arisen: [Topic, boolean][] = [
    ["lead", tiles.length === 0],
    ["youPass", mustPass || (last?.kind === "pass" && last.seat === you.seat)],
    ["theyPass", last?.kind === "pass" && last.seat !== you.seat],
    ["fork", lastTurns.some(({ tile }) => tile && isDouble(tile))],
    ["whichEnd", new Set(plays).size < plays.length],
    ["choose", new Set(plays).size > 1 && tiles.length > 2],
  ];
  const topics = arisen.flatMap(([topic, now]) => (now ? [topic] : [])).slice(0, AT_A_TIME);
  if (plays.length && tiles.length && (tiles.length <= 2 || !topics.length)) topics.unshift("match");
  return topics.length ? topics.slice(0, AT_A_TIME) : ["wait"];
}
