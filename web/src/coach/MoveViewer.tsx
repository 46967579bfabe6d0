import type { Ref } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/http";
import type { Schemas, Ticket } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Board } from "../board/Board";
import { language } from "../i18n";
import { enterRoom } from "../room/tickets";
import { Tile } from "../tiles/Tile";
import { Button } from "../ui/Button";
import { Choice } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { Pending } from "../ui/Page";
import { useAction } from "../ui/useAction";
import { decimal, isMistake, playedIn } from "./figures";
import { RankedMoves } from "./RankedMoves";
import { t } from "./strings";
import type { JudgedChoice, Outline, Position } from "./types";

interface ViewerProps {
  room: string;
  outline: Outline;
  /** The seat that a retry takes. */
  seat: number;
  position: Position;
  choice?: JudgedChoice;
  heading: Ref<HTMLHeadingElement>;
  onMove: (position: Position) => void;
}

function judgement(choice?: JudgedChoice): string {
  if (!choice) return t("forced");
  const { verdict, loss, loss_interval } = playedIn(choice);
  if (verdict !== "worse") return t(verdict === "best" ? "wasBest" : "wasClose");
  const best = choice.moves[0]?.label ?? "";
  return t("wasWorse", { points: decimal(loss), interval: decimal(loss_interval), best });
}

/** One move of a finished round on the table, beside the best one and the way to try again. */
export function MoveViewer({ room, outline, seat, position, choice, heading, onMove }: ViewerProps) {
  const { round, after } = position;
  const { match, names } = outline;
  const loaded = useLoad(
    async () => ({
      round,
      ...(await api<Schemas["FinishedRound"]>(`/api/rooms/${room}/rounds/${round}?match=${match}`)),
    }),
    [room, match, round, language()],
  );
  const [asked, ask] = useState<{ of?: JudgedChoice; best: boolean }>({ best: false });
  const [run] = useAction();
  const steps = loaded.data?.round === round ? loaded.data.steps : [];
  const [before, made] = [steps[after], steps[after + 1]];
  const best = choice?.played ? choice.moves[0] : undefined;
  const showsBest = !!choice && !!best && (asked.of === choice ? asked.best : isMistake(choice));
  const marked = showsBest ? best.tile : made?.line?.tile;
  const retry = async () =>
    enterRoom(await api<Ticket>(`/api/rooms/${room}/retry`, { body: { match, round, after, seat } }));

  return (
    <section class="card stack coach-viewer">
      <div class="row">
        <h2 class="grow" tabIndex={-1} ref={heading}>
          {t("position", { round: round + 1, move: after + 1 })}
        </h2>
        <IconButton
          icon="back"
          label={t("previous")}
          disabled={!after}
          onClick={() => onMove({ round, after: after - 1 })}
        />
        <IconButton
          icon="next"
          label={t("next")}
          disabled={!steps[after + 2]}
          onClick={() => onMove({ round, after: after + 1 })}
        />
      </div>
      {before && made ? (
        <>
          <div class="felt">
            <div class="coach-board">
              <Board
                table={(showsBest ? before : made).table}
                ghost={(showsBest && choice.better) || undefined}
                names={names}
              />
            </div>
            <div
              class="coach-tiles"
              role="group"
              aria-label={t("handOf", { name: names[before.turn ?? 0] ?? "" })}
            >
              {before.hands[before.turn ?? 0]?.map((tile) => (
                <span key={tile} class={tile === marked ? "coach-marked" : undefined}>
                  <Tile tile={tile} upright />
                </span>
              ))}
            </div>
          </div>
          <p class={choice && isMistake(choice) ? "notice bad" : "notice good"} role="status">
            <b>{made.line?.text}.</b> {judgement(choice)}
          </p>
          <div class="coach-actions">
            {best && (
              <Choice
                label={t("onTable")}
                value={showsBest}
                options={[
                  [false, t("playedMove")],
                  [true, t("bestMove")],
                ]}
                onChange={(best) => ask({ of: choice, best })}
              />
            )}
            <Button look="primary" icon="undo" onClick={() => run(retry)}>
              {t("retry")}
            </Button>
          </div>
          {choice && <RankedMoves moves={choice.moves} played={choice.played} />}
          {choice && <small>{t("hintKey")}</small>}
        </>
      ) : (
        <Pending {...loaded} />
      )}
    </section>
  );
}
