import { useEffect, useRef } from "preact/hooks";
import { Scenery } from "../coach/Scenery";
import { TryMove } from "../coach/TryMove";
import type { StudyBoard } from "./asking";
import type { useLine } from "./Line";
import { t } from "./strings";

interface PositionProps {
  board: StudyBoard;
  line: ReturnType<typeof useLine>;
  marked?: string | null;
  onTry?: (move: string) => void;
}

/** The table and the known hand: at the position, or at the step of a continuation that is shown. */
export function PositionTable({ board, line: { shown, laid }, marked, onTry }: PositionProps) {
  const frame = useRef<HTMLDivElement>(null);
  // On a phone, the move that was tapped is below the table that it changes.
  useEffect(() => void (shown && frame.current?.scrollIntoView({ block: "nearest" })), [shown]);
  return (
    <Scenery scene={shown ?? board} viewer={board.seat} last={shown?.text} frame={frame}>
      <TryMove
        label={t("yourHand")}
        tiles={board.hand.filter((tile) => !laid.includes(tile))}
        moves={board.legal}
        {...{ marked, onTry }}
      />
    </Scenery>
  );
}
