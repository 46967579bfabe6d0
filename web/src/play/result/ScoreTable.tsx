import type { Room } from "../../api/types";
import { sidesOf } from "../../room/people";
import { t } from "../strings";

export function replayPath(room: Room, round: number, match = room.match): string {
  return `/r/${room.id}/replay?match=${match}&round=${round}`;
}

/** A row for each round, which links to its moves, and a column for each side. */
export function ScoreTable({ room }: { room: Room }) {
  const sides = sidesOf(room);
  return (
    <div class="scroll-x score-table" role="group" tabIndex={0} aria-label={t("score")}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("round")}</th>
            {sides.map(({ name }) => (
              <th scope="col">{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {room.scores.map(({ points, winners }, number) => (
            <tr>
              <th scope="row">
                <a href={replayPath(room, number)} aria-label={t("stepThroughRound", { number: number + 1 })}>
                  {number + 1} ›
                </a>
              </th>
              {sides.map(({ seat }) => (
                <td class={winners.includes(seat) ? "won" : undefined}>{points[seat] || "–"}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t("total")}</th>
            {sides.map(({ seat }) => (
              <td>{room.totals[seat]}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
