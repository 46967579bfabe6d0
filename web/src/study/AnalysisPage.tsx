import { useState } from "preact/hooks";
import { post } from "../api/http";
import { RankedMoves } from "../coach/RankedMoves";
import { TryMove } from "../coach/TryMove";
import { linkTo, navigate } from "../shell/router";
import type { PageProps } from "../shell/routes";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { Page, Pending } from "../ui/Page";
import { useAction } from "../ui/useAction";
import { type StudyBoard, useBoard, useHint } from "./asking";
import { Editor } from "./Editor";
import { Line, useLine } from "./Line";
import { studyPath } from "../coach/links";
import { OtherWays } from "./OtherWays";
import { PositionTable } from "./PositionTable";
import { t } from "./strings";

function Study({ board, onGo }: { board: StudyBoard; onGo: (position: string) => void }) {
  const { position, legal, ending, drawable } = board;
  const yours = !ending && board.turn === board.seat;
  const name = board.seats[board.turn ?? -1]?.name ?? "";
  const hint = useHint(yours ? position : null);
  const line = useLine(position);
  const [drawing, setDrawing] = useState(false);
  const [run] = useAction();

  function play(move: string, drawn?: string) {
    if (move === "draw" && drawable.length && !drawn) return setDrawing(true);
    const body = { position, move, drawn };
    run(async () => onGo((await post("/api/study/board", { body })).position));
  }

  return (
    <div class="coach-review">
      <div class="stack">
        <PositionTable board={board} line={line} onTry={yours && !line.shown ? play : undefined} />
        <Line line={line} onGo={onGo} />
        {!line.shown && (
          <p class={yours && !drawing ? "muted" : "notice"} role="status">
            {ending ?? (drawing ? t("whatDrawn") : yours ? t("yourMove") : t("theirMove", { name }))}
          </p>
        )}
      </div>
      <div class="stack">
        {drawing && (
          <div class="coach-felt">
            <TryMove
              label={t("whatDrawn")}
              tiles={drawable}
              moves={drawable.map((tile) => ({ move: tile, tile, label: tile }))}
              onTry={(tile) => play("draw", tile)}
            />
          </div>
        )}
        {yours && (
          <section class="card">
            {hint.data ? (
              <RankedMoves {...hint.data} shown={line.move ?? undefined} onShow={line.show} />
            ) : hint.error ? (
              <Pending {...hint} />
            ) : (
              <p class="muted">{t("thinking")}</p>
            )}
          </section>
        )}
        {!yours && !ending && !line.shown && (
          <>
            <div class="coach-felt">
              <TryMove
                label={t("mayHold", { name })}
                tiles={[...new Set(legal.flatMap(({ tile }) => tile ?? []))]}
                moves={legal}
                onTry={play}
              />
            </div>
            <Button icon="bulb" onClick={() => line.show(null)}>
              {t("likeliest")}
            </Button>
          </>
        )}
        <details class="card">
          <summary>{t("share")}</summary>
          <CopyField value={linkTo(studyPath(line.shown?.position ?? position))} />
          <small>{t("shareHelp")}</small>
        </details>
      </div>
    </div>
  );
}

function Opened({ position }: { position: string }) {
  const loaded = useBoard(position);
  /** The positions that were reached by a move here, so that the browser's Back leads to the one before. */
  const [reached, setReached] = useState<string[]>([]);

  function go(next: string) {
    setReached([...reached, next]);
    navigate(studyPath(next));
  }

  return (
    <>
      {loaded.data ? <Study key={position} board={loaded.data} onGo={go} /> : <Pending {...loaded} />}
      <div class="row">
        {reached.includes(position) && (
          <Button icon="undo" onClick={() => history.back()}>
            {t("takeBack")}
          </Button>
        )}
        <Button icon="pencil" href="/analyse">
          {t("setUp")}
        </Button>
      </div>
      <OtherWays key={position} position={position} />
    </>
  );
}

/** With no `position` in its address, it asks for one. */
export function AnalysisPage({ query }: PageProps) {
  const position = query.get("position");
  return (
    <Page title={t("board")} wide={!!position}>
      {position ? <Opened position={position} /> : <Editor />}
    </Page>
  );
}
