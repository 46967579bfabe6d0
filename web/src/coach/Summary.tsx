import { listed } from "../i18n";
import { choicesOf, givenAway, isClear, isMistake, LEVEL, runningTotals, signed } from "./figures";
import { LuckChart, type Stop } from "./LuckChart";
import { t } from "./strings";
import type { Outline, Reviewed } from "./types";

interface SummaryProps {
  outline: Outline;
  rounds: Reviewed[];
  seat: number;
}

/** Round by round through a match, or choice by choice through one round. */
function stopsOf(rounds: Reviewed[], seat: number): Stop[] {
  const totals = runningTotals(rounds, seat);
  if (rounds.length > 1) {
    return rounds.map(({ round }, at) => ({
      ...(totals[at] ?? LEVEL),
      tick: `${round + 1}`,
      label: t("roundNumber", { number: round + 1 }),
    }));
  }
  const choices = choicesOf(rounds, seat).map(({ outlook, after }) => ({
    ...outlook,
    tick: `${after + 1}`,
    label: t("expectedAfter", { number: after + 1 }),
  }));
  return [...choices, { ...(totals[0] ?? LEVEL), tick: t("end"), label: t("end") }];
}

export function LuckAndSkill({ outline, rounds, seat }: SummaryProps) {
  const side = outline.sides.find((side) => side.includes(seat)) ?? [];
  const total = runningTotals(rounds, seat).pop() ?? LEVEL;
  const chart = (
    <>
      <LuckChart stops={stopsOf(rounds, seat)} axis={t(rounds.length > 1 ? "round" : "move")} />
      <small>{t("chartKey")}</small>
    </>
  );
  return (
    <section class="card stack">
      <h2>{t("luckAndSkill", { name: listed(side.map((seat) => outline.names[seat] ?? "")) })}</h2>
      {isClear(total) ? (
        chart
      ) : (
        <>
          <p>{t("noSkill", { result: signed(total.result) })}</p>
          <details>
            <summary>{t("details")}</summary>
            {chart}
          </details>
        </>
      )}
    </section>
  );
}

export function GivenAway({ outline, rounds }: SummaryProps) {
  return (
    <section class="card">
      <h2>{t("givenAway")}</h2>
      <table class="coach-given">
        <thead>
          <tr>
            {(["player", "choices", "mistakes", "points"] as const).map((column) => (
              <th>{t(column)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {outline.names.map((name, seat) => (
            <tr>
              <th scope="row">{name}</th>
              <td>{choicesOf(rounds, seat).length}</td>
              <td>{choicesOf(rounds, seat).filter(isMistake).length}</td>
              <td>{givenAway(rounds, seat)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
