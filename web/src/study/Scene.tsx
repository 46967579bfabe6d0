import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Table } from "../api/types";
import { NumberChip } from "../tiles/Tile";
import type { StudyBoard } from "./asking";
import { Picture } from "./Picture";
import { t } from "./strings";

interface SceneProps {
  board: StudyBoard;
  /** Instead of the board's own. */
  table?: Table;
  children: ComponentChildren;
}

/** The table, with what is known of each seat above it, in order of play. */
export function Scene({ board, table, children }: SceneProps) {
  const { seats, seat: own, turn, boneyard } = board;
  const scored = seats.some(({ total }) => total);
  const inOrder = seats.map((_, step) => (own + 1 + step) % seats.length);
  const frame = useRef<HTMLDivElement>(null);
  // On a phone, the move that was tapped is below the table that it changes.
  useEffect(() => void (table && frame.current?.scrollIntoView({ block: "nearest" })), [table]);
  return (
    <div class="felt coach-felt" ref={frame}>
      <ul class="study-seats plain" aria-label={t("seats")}>
        {inOrder.map((number) => {
          const seat = seats[number];
          if (!seat || (number === own && !scored)) return null;
          return (
            <li key={number} aria-current={number === turn && !board.ending}>
              <b>{seat.name}</b>{" "}
              <span>
                {number !== own && t("tiles", { count: seat.count })}
                {number !== own && scored && " · "}
                {scored && t("points", { count: seat.total })}
              </span>{" "}
              {seat.lacks.length > 0 && (
                <span>
                  {t("no")} {seat.lacks.map((lacked) => [<NumberChip number={lacked} />, " "])}
                </span>
              )}
            </li>
          );
        })}
        {boneyard !== null && (
          <li>
            <b>{t("boneyard")}</b> <span>{t("tiles", { count: boneyard })}</span>
          </li>
        )}
      </ul>
      <Picture
        table={table ?? board.table}
        names={seats.map(({ name }) => name)}
        label={table ? undefined : board.ends_text}
      />
      {children}
    </div>
  );
}
