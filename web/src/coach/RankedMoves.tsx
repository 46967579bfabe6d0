import { Tile } from "../tiles/Tile";
import "./coach.css";
import { decimal, percent, signed, whole } from "./figures";
import { t } from "./strings";
import type { Hint, RankedMove } from "./types";

export function Verdict({ move: { verdict, sure } }: { move: RankedMove }) {
  const word = sure ? verdict : verdict === "best" ? "likelyBest" : "unsure";
  return <span class={`coach-verdict ${word}`}>{t(word)}</span>;
}

interface RankedProps extends Partial<Pick<Hint, "deals" | "effective_deals">> {
  moves: RankedMove[];
  /** The index of the move that was made. */
  played?: number;
  shown?: string;
  /** Makes each move a button. */
  onShow?: (move: string) => void;
}

export function RankedMoves({ moves, played, shown, onShow, deals, effective_deals }: RankedProps) {
  return (
    <div>
      <ol class="coach-moves plain">
        {moves.map((move, at) => {
          const content = (
            <>
              <span aria-hidden="true">{move.tile && <Tile tile={move.tile} />}</span>
              <span>
                <b>{move.label}</b> <Verdict move={move} />{" "}
                {at === played && <span class="coach-verdict played">{t("played")}</span>}
              </span>
              <span class="coach-points">
                <b>{signed(move.points)}</b>
                {move.match_chance !== null && (
                  <small>{t("matchChance", { percent: percent(move.match_chance) })}</small>
                )}
              </span>
              {move.reason && <span class="coach-reason">{move.reason}</span>}
            </>
          );
          return (
            <li key={move.move}>
              {onShow ? (
                <button type="button" aria-pressed={move.move === shown} onClick={() => onShow(move.move)}>
                  {content}
                </button>
              ) : (
                <div>{content}</div>
              )}
            </li>
          );
        })}
      </ol>
      <details class="coach-details">
        <summary>{t("details")}</summary>
        <table>
          <thead>
            <tr>
              <th>{t("move")}</th>
              <th>{t("points")}</th>
              <th>{t("behind")}</th>
            </tr>
          </thead>
          <tbody>
            {moves.map((move, at) => (
              <tr key={move.move}>
                <th scope="row">{move.tile ? move.move : move.label}</th>
                <td>{`${signed(move.points)} ± ${decimal(move.interval)}`}</td>
                <td>{at > 0 && `${decimal(move.cost)} ± ${decimal(move.cost_interval)}`}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <small>
          {t("hintKey")} {moves[0]?.match_chance !== null && t("matchKey")}{" "}
          {deals && t("deals", { deals: whole(deals), full: whole(effective_deals ?? deals) })}
        </small>
      </details>
    </div>
  );
}
