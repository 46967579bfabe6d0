import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { RankedMoves } from "../../coach/RankedMoves";
import type { RankedMove } from "../../coach/types";
import { navigate } from "../../shell/router";
import { Button } from "../../ui/Button";
import { Pending } from "../../ui/Page";
import { useBoard, useHint } from "../asking";
import { Line, useLine } from "../Line";
import { studyPath } from "../../coach/links";
import { PositionTable } from "../PositionTable";
import { t } from "../strings";

interface SolverProps {
  position: string;
  /** Such as the grade. */
  about?: string;
  /** The moves that count as right, the best first. */
  right: string[];
  /** The explanation, if it is known already. */
  ranked?: RankedMove[];
  ifWrong?: string;
  onTried: (right: boolean) => void;
  /** The way on, once it has been tried. */
  children: ComponentChildren;
}

/** A position with its answer hidden until a move is tried, and then explained. */
export function Solver({ position, about, right, ranked, ifWrong, onTried, children }: SolverProps) {
  const loaded = useBoard(position);
  const hint = useHint(ranked ? null : position);
  const line = useLine(position);
  const [tried, setTried] = useState<string>();
  const board = loaded.data;
  if (!board) return <Pending {...loaded} />;
  const best = board.legal.find(({ move }) => move === right[0]);
  const solved = tried !== undefined && right.includes(tried);
  const moves = ranked ?? hint.data?.moves;

  function attempt(move: string) {
    setTried(move);
    onTried(right.includes(move));
  }

  return (
    <div class="coach-review">
      <div class="stack">
        <PositionTable
          board={board}
          line={line}
          marked={tried && best?.tile}
          onTry={tried ? undefined : attempt}
        />
        <Line line={line} onGo={(next) => navigate(studyPath(next))} />
      </div>
      <div class="stack">
        <p class={!tried ? "notice" : solved ? "notice good" : "notice bad"} role="status">
          {!tried ? (
            <>
              <b>{t("findBest")}</b> {[board.game_name, about].filter(Boolean).join(" · ")}
            </>
          ) : solved ? (
            <b>{t("right")}</b>
          ) : (
            `${t("wrong", { move: best?.label ?? "" })} ${ifWrong ?? ""}`
          )}
        </p>
        {tried && (
          <>
            <section class="card">
              {moves ? (
                <RankedMoves
                  {...hint.data}
                  moves={moves}
                  played={moves.findIndex(({ move }) => move === tried)}
                  shown={line.move ?? undefined}
                  onShow={line.show}
                />
              ) : (
                <Pending {...hint} />
              )}
            </section>
            <div class="coach-actions">
              {line.move === undefined && (
                <Button icon="bulb" onClick={() => line.show(right[0])}>
                  {t("likeliest")}
                </Button>
              )}
              <Button icon="tiles" href={studyPath(position)}>
                {t("board")}
              </Button>
              {children}
            </div>
          </>
        )}
      </div>
    </div>
  );
}
