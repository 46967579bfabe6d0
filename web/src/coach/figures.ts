import { language } from "../i18n";
import { t } from "./strings";
import type { JudgedChoice, Position, RankedMove, Reviewed, Split } from "./types";

export const PARTS = ["result", "luck", "skill"] as const;

function format(value: number, signDisplay: "auto" | "exceptZero"): string {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return new Intl.NumberFormat(language(), { ...digits, signDisplay }).format(value).replace("-", "−");
}

export const decimal = (value: number) => format(value, "auto");
export const signed = (value: number) => format(value, "exceptZero");
export const whole = (value: number) => new Intl.NumberFormat(language()).format(value);

/** Rounded, but never to 0 or 100 from in between. */
export function percent(chance: number): number {
  const rounded = Math.round(100 * chance);
  return Math.min(chance, 1 - chance) < 1e-9 ? rounded : Math.min(Math.max(rounded, 1), 99);
}

/** What to tell someone who has just tried this move. */
export function triedWords({ verdict, sure, label }: RankedMove): string {
  const word = {
    best: "triedBest",
    close: sure ? "triedClose" : "triedUnsure",
    worse: "triedWorse",
  } as const;
  return t(word[verdict], { move: label });
}

export const playedIn = ({ moves, played }: JudgedChoice) => moves[played] as RankedMove;
export const isMistake = (choice: JudgedChoice) => playedIn(choice).verdict === "worse";

export function choicesOf(rounds: Reviewed[], seat: number): (JudgedChoice & Position)[] {
  return rounds.flatMap(({ round, choices }) =>
    choices.filter((choice) => choice.seat === seat).map((choice) => ({ ...choice, round })),
  );
}

/** What a mistake cost, in a sentence: points, or the chance of the match where that was at stake. */
export function costWords(choice: JudgedChoice): string {
  const [best, played] = [choice.moves[0]?.match_chance ?? null, playedIn(choice).match_chance];
  if (best === null || played === null) return t("cost", { points: decimal(choice.loss) });
  return t("costMatch", { best: percent(best), played: percent(played) });
}

export function costliest(rounds: Reviewed[], seat: number): Position | undefined {
  return choicesOf(rounds, seat)
    .filter(isMistake)
    .sort((a, b) => playedIn(b).cost - playedIn(a).cost)[0];
}

export const LEVEL: Split = { result: 0, luck: 0, skill: 0, interval: 0 };

/** Whether the skill stands out from the noise, or is known to be next to nothing. */
export const isClear = ({ skill, interval }: Split) => Math.abs(skill) > interval || interval < 1;

/** The seat's running totals after each round. */
export function runningTotals(rounds: Reviewed[], seat: number): Split[] {
  let total = LEVEL;
  return rounds.map(({ splits }) => {
    const { result, luck, skill, interval } = splits[seat] ?? LEVEL;
    return (total = {
      result: total.result + result,
      luck: total.luck + luck,
      skill: total.skill + skill,
      interval: Math.hypot(total.interval, interval),
    });
  });
}

export function givenAway(rounds: Reviewed[], seat: number): string {
  return decimal(rounds.reduce((sum, round) => sum + (round.given_away[seat] ?? 0), 0));
}

/** Round numbers that cover the values, a handful of them. */
export function gridLines(values: number[]): number[] {
  const [low, high] = [Math.min(0, ...values), Math.max(1, ...values)];
  const rough = Math.max(1, (high - low) / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, at) => (first + at) * step);
}
