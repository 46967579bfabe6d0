import type { Ref } from "preact";
import { useState } from "preact/hooks";
import { get, post } from "../api/http";
import { useLoad } from "../api/useLoad";
import { language } from "../i18n";
import { isGuestAt } from "../nearby/roles";
import { enterRoom } from "../room/tickets";
import { studyRound } from "./links";
import { Button } from "../ui/Button";
import { Choice } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { Pending } from "../ui/Page";
import { useAction } from "../ui/useAction";
import { Continuations } from "./Continuations";
import { costWords, isMistake, playedIn, triedWords } from "./figures";
import { RankedMoves } from "./RankedMoves";
import { Scenery } from "./Scenery";
import { t } from "./strings";
import { TryMove } from "./TryMove";
import type { JudgedChoice, Outline, Position } from "./types";

interface ViewerProps {
  room: string;
  outline: Outline;
  /** The seat under review, which a retry takes. */
  seat: number;
  position: Position;
  choice?: JudgedChoice;
  /** Whether a seat's choices have been judged yet. */
  known: (seat: number) => boolean;
  costliest: boolean;
  heading: Ref<HTMLHeadingElement>;
  onMove: (position: Position) => void;
}

function judgement(choice?: JudgedChoice): string {
  if (!choice) return t("forced");
  const { verdict, sure } = playedIn(choice);
  if (!sure) return t("wasUnsure");
  if (verdict !== "worse") return t(verdict === "best" ? "wasBest" : "wasClose");
  return `${costWords(choice)} ${choice.contrast}`;
}

/** One move of a finished round on the table. Of a mistake, it asks before it tells. */
export function MoveViewer(props: ViewerProps) {
  const { room, outline, seat, position, choice, known, costliest, heading, onMove } = props;
  const { round, after } = position;
  const { match, names } = outline;
  const loaded = useLoad(
    async () => ({
      round,
      ...(await get("/api/rooms/{room}/rounds/{number}", {
        path: { room, number: round },
        query: { match },
      })),
    }),
    [room, match, round, language()],
  );
  const [asked, ask] = useState<{ of?: JudgedChoice; best: boolean }>({ best: false });
  /** By position, the move that was tried there; empty where the answer was asked for. */
  const [tries, setTries] = useState<Record<string, string | undefined>>({});
  const [run] = useAction();
  const place = `${round}:${after}`;
  const answer = (move: string) => setTries({ ...tries, [place]: move });
  const quizzing = !!choice && choice.seat === seat && isMistake(choice) && tries[place] === undefined;
  const tried = choice?.moves.find(({ move }) => move === tries[place]);
  const steps = loaded.data?.round === round ? loaded.data.steps : [];
  const [before, made] = [steps[after], steps[after + 1]];
  const best = choice?.played && !quizzing ? choice.moves[0] : undefined;
  const showsBest = !!choice && !!best && (asked.of === choice ? asked.best : isMistake(choice));
  const retry = async () =>
    enterRoom(await post("/api/rooms/{room}/retry", { path: { room }, body: { match, round, after, seat } }));

  return (
    <section class="card stack coach-viewer">
      <div class="row">
        <h2 class="grow" tabIndex={-1} ref={heading}>
          {costliest && <small>{t("costliest", { name: names[seat] ?? "" })} </small>}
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
          <Scenery
            scene={showsBest || quizzing ? before : made}
            viewer={before.turn ?? seat}
            last={(showsBest || quizzing ? before : made).line?.text}
            ghost={(showsBest && choice.better) || undefined}
          >
            <TryMove
              key={place}
              label={t("handOf", { name: names[before.turn ?? 0] ?? "" })}
              tiles={before.hands[before.turn ?? 0] ?? []}
              moves={choice?.moves ?? []}
              marked={quizzing ? null : showsBest ? best.tile : made.line?.tile}
              onTry={quizzing ? answer : undefined}
            />
          </Scenery>
          <p
            class={quizzing ? "notice" : choice && isMistake(choice) ? "notice bad" : "notice good"}
            role="status"
          >
            {tried && `${triedWords(tried)} `}
            <b>{made.line?.text}.</b>{" "}
            {quizzing
              ? `${costWords(choice)} ${t("findBetter")}`
              : known(before.turn ?? seat) && judgement(choice)}
          </p>
          <div class="coach-actions">
            {quizzing && (
              <Button icon="bulb" onClick={() => answer("")}>
                {t("tellMe")}
              </Button>
            )}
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
            {!isGuestAt(room) && (
              <Button icon="undo" onClick={() => run(retry)}>
                {t("retry")}
              </Button>
            )}
            <Button icon="tiles" onClick={() => run(() => studyRound(room, match, round, after))}>
              {t("study")}
            </Button>
          </div>
          {best && choice && isMistake(choice) && !choice.has_reason && <Continuations choice={choice} />}
          {choice && !quizzing && <RankedMoves moves={choice.moves} played={choice.played} />}
        </>
      ) : (
        <Pending {...loaded} />
      )}
    </section>
  );
}
