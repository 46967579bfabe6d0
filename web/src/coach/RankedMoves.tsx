import { Tile } from "../tiles/Tile";
import "./coach.css";
import { decimal, signed } from "./figures";
import { t } from "./strings";
import type { RankedMove } from "./types";

export function Verdict({ move }: { move: RankedMove }) {
  return <span class={`coach-verdict ${move.verdict}`}>{t(move.verdict)}</span>;
}

interface RankedProps {
  moves: RankedMove[];
  /** The index of the move that was made. */
  played?: number;
  shown?: string;
  /** Makes each move a button. */
  onShow?: (move: string) => void;
}

export function RankedMoves({ moves, played, shown, onShow }: RankedProps) {
  return (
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
              <b>{signed(move.points)}</b> <small>± {decimal(move.interval)}</small>
            </span>
            <span class="coach-reason">{move.reason}</span>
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
  );
}
