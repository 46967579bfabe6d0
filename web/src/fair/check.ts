import type { LogLine, Schemas } from "../api/types";
import { sha256 } from "./sha256";
import { shuffled, stream } from "./shuffle";

export type Proof = Schemas["Proof"];

/** What this browser saw of one deal for itself. */
export interface Sighting {
  /** The hash that the server was bound to before it had `value`. */
  commitment: string;
  value: string;
  /** How many other people could have added randomness. */
  others: number;
  /** Whether the rules ever throw a deal away. */
  redeals: boolean;
  /** By seat, each hand as first shown here. */
  hands: Record<string, string[]>;
}

/** "unseen": nothing is wrong, but this browser cannot vouch for the deal. */
export type Verdict = "checked" | "unseen" | "failed";

const MOST_REDEALS = 1000;

function sameTiles(a: string[] = [], b: string[] = []): boolean {
  return `${[...a].sort()}` === `${[...b].sort()}`;
}

/** The finished round as everyone saw it: its moves, and what each seat had left. */
export interface Story {
  log: Pick<LogLine, "kind" | "seat" | "tile">[];
  left: string[][];
}

/** Whether each seat played or kept just what it was dealt and what it drew, in the shuffle's order. */
function drawsFollow(hands: string[][], boneyard: string[], { log, left }: Story): boolean {
  const draws = log.filter(({ kind }) => kind === "draw");
  return hands.every((hand, seat) => {
    const drawn = boneyard.filter((_, at) => draws[at]?.seat === seat);
    const played = log.flatMap((line) => (line.seat === seat && line.tile ? [line.tile] : []));
    return sameTiles([...hand, ...drawn], [...played, ...(left[seat] ?? [])]);
  });
}

/** Deals the round again from its proof, and compares that with what the browser saw. */
export function check(proof: Proof, seen: Sighting | undefined, story: Story): Verdict {
  if (sha256(proof.secret) !== proof.commitment || proof.redeals > MOST_REDEALS) return "failed";
  const words = stream([proof.secret, ...proof.randomness].join(":"));
  let deck: string[] = [];
  for (let deal = 0; deal <= proof.redeals; deal++) deck = shuffled(words, proof.set, proof.aside);
  const dealt = (seat: number) => deck.slice(seat * proof.hand_size, (seat + 1) * proof.hand_size);
  if (!proof.hands.every((hand, seat) => sameTiles(hand, dealt(seat)))) return "failed";
  if (!drawsFollow(proof.hands, deck.slice(proof.hands.length * proof.hand_size), story)) return "failed";
  // Another hash may be that of a match that was given up while this browser slept.
  if (seen?.commitment !== proof.commitment) return "unseen";

  const hands = Object.entries(seen.hands);
  if (proof.redeals > 0 && !seen.redeals) return "failed";
  if (!hands.every(([seat, hand]) => sameTiles(hand, dealt(+seat)))) return "failed";
  // A value that nobody sent would let the server try shuffles until it liked one.
  const accounted = proof.randomness.length <= seen.others + 1;
  return hands.length > 0 && accounted && proof.randomness.includes(seen.value) ? "checked" : "unseen";
}
