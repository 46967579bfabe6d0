import type { State } from "../api/types";
import { halves } from "../tiles/Tile";

export type Topic =
  "lead" | "match" | "fork" | "choose" | "whichEnd" | "theyPass" | "youPass" | "blocked" | "out" | "scoring";

function isDouble(tile: string): boolean {
  const [high, low] = halves(tile);
  return high === low;
}

/** The rules that this position shows at work, in the order to tell them. */
export function topicsOf({ room: { round }, you }: State): Topic[] {
  if (!round) return [];
  if (round.result) return [round.result.ending === "blocked" ? "blocked" : "out", "scoring"];
  const { tiles } = round.table;
  const plays = you.legal.flatMap(({ tile }) => (tile ? [tile] : []));
  const passers = round.log.filter(({ kind }) => kind === "pass").map(({ seat }) => seat);
  const arisen: [Topic, boolean][] = [
    ["lead", tiles.length === 0],
    ["match", tiles.length > 0 && plays.length > 0],
    ["fork", tiles.slice(1).some(({ tile }) => isDouble(tile))],
    ["youPass", passers.includes(you.seat) || you.legal.some(({ kind }) => kind === "pass")],
    ["theyPass", passers.some((seat) => seat !== you.seat)],
    ["whichEnd", new Set(plays).size < plays.length],
    ["choose", new Set(plays).size > 1 && tiles.length > 2],
  ];
  return arisen.flatMap(([topic, now]) => (now ? [topic] : []));
}
