import { language } from "../i18n";
import type { JudgedChoice, Position, RankedMove, Reviewed, Split } from "./types";

export const PARTS = ["result", "luck", "skill"] as const;

function format(value: number, signDisplay: "auto" | "exceptZero"): string {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return new Intl.NumberFormat(language(), { ...digits, signDisplay }).format(value).replace("-", "−");
}

export const decimal = (value: number) => format(value, "auto");
export const signed = (value: number) => format(value, "exceptZero");

export const playedIn = ({ moves, played }: JudgedChoice) => moves[played] as RankedMove;
export const isMistake = (choice: JudgedChoice) => playedIn(choice).verdict === "worse";

export function choicesOf(rounds: Reviewed[], seat: number): (JudgedChoice & Position)[] {
  return rounds.flatMap(({ round, choices }) =>
    choices.filter((choice) => choice.seat === seat).map((choice) => ({ ...choice, round })),
  );
}

/** The seat's costliest mistake, or else its first choice. */
export function mostTelling(rounds: Reviewed[], seat: number): Position | undefined {
  const choices = choicesOf(rounds, seat);
  return choices.filter(isMistake).sort((a, b) => playedIn(b).loss - playedIn(a).loss)[0] ?? choices[0];
}

export const LEVEL: Split = { result: 0, luck: 0, skill: 0, interval: 0 };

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

/** Such as "12.3 ± 4.1". The rounds' errors are independent, and noise alone goes below nothing. */
export function givenAway(rounds: Reviewed[], seat: number): string {
  const points = rounds.reduce((sum, round) => sum + (round.given_away[seat] ?? 0), 0);
  const interval = Math.hypot(...rounds.map((round) => round.given_away_intervals[seat] ?? 0));
  return `${decimal(Math.max(points, 0))}\u00a0±\u00a0${decimal(interval)}`;
}
