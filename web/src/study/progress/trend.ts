import type { RoundLosses } from "../../coach/memory";

/** Losses are mostly nothing and now and then large, so the mean of fewer says little. */
export const LEAST_CHOICES = 30;
const MOST_SPELLS = 10;
// Stricter than 95%, since the page is looked at again after every round.
const CLEAR = 2.6;

export interface Spell {
  until: number;
  choices: number;
  mean: number;
  /** The standard error. */
  error: number;
}

export type Trend =
  | { kind: "tooFew"; count: number }
  | { kind: "tooSoon" | "level"; mean: number }
  | { kind: "better" | "worse"; before: number; now: number };

const countOf = (rounds: RoundLosses[]) => rounds.reduce((sum, { losses }) => sum + losses.length, 0);

function spellOf(rounds: RoundLosses[]): Spell {
  const losses = rounds.flatMap((round) => round.losses);
  const choices = losses.length;
  const mean = losses.reduce((sum, loss) => sum + loss, 0) / choices;
  const variance = losses.reduce((sum, loss) => sum + (loss - mean) ** 2, 0) / (choices - 1);
  const until = Math.max(...rounds.map(({ at }) => at));
  return { until, choices, mean: Math.max(mean, 0), error: Math.sqrt(variance / choices) };
}

/** Whole rounds in order, in groups of at least `least` choices. What is left over joins the last. */
function grouped(rounds: RoundLosses[], least: number): Spell[] {
  const groups: RoundLosses[][] = [];
  let open: RoundLosses[] = [];
  for (const round of [...rounds].sort((a, b) => a.at - b.at)) {
    open.push(round);
    if (countOf(open) < least) continue;
    groups.push(open);
    open = [];
  }
  groups[groups.length - 1]?.push(...open);
  return groups.map(spellOf);
}

export const spells = (rounds: RoundLosses[]) =>
  grouped(rounds, Math.max(LEAST_CHOICES, countOf(rounds) / MOST_SPELLS));

/** The earlier rounds against the later ones. */
export function trend(rounds: RoundLosses[]): Trend {
  const count = countOf(rounds);
  if (count < LEAST_CHOICES) return { kind: "tooFew", count };
  const { mean } = spellOf(rounds);
  const [before, now] = grouped(rounds, Math.max(LEAST_CHOICES, 0.4 * count));
  if (!before || !now) return { kind: "tooSoon", mean };
  if (Math.abs(now.mean - before.mean) <= CLEAR * Math.hypot(before.error, now.error))
    return { kind: "level", mean };
  return { kind: now.mean < before.mean ? "better" : "worse", before: before.mean, now: now.mean };
}
