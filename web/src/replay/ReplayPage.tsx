import { useState } from "preact/hooks";
import { get } from "../api/http";
import type { Schemas } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Board } from "../board/Board";
import { sentences } from "../i18n";
import type { PageProps } from "../shell/routes";
import { studyRound } from "../coach/links";
import { Tile } from "../tiles/Tile";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import { Page, Pending } from "../ui/Page";
import { useAction } from "../ui/useAction";
import { t } from "./strings";
import "./replay.css";

interface StepsProps {
  round: Schemas["FinishedRound"];
  onStudy: (after: number) => void;
}

function Steps({ round: { steps, names, result }, onStudy }: StepsProps) {
  const [at, goTo] = useState(0);
  const last = steps.length - 1;
  const step = steps[at];
  if (!step) return null;
  const coming = steps[at + 1]?.line?.tile;
  const told = step.line?.text ?? t("dealt");
  return (
    <div class="replay">
      <div class="felt">
        <Board table={step.table} names={names} />
      </div>
      <div class="replay-controls" data-rapid>
        <IconButton icon="first" label={t("first")} disabled={at === 0} onClick={() => goTo(0)} />
        <IconButton icon="back" label={t("previous")} disabled={at === 0} onClick={() => goTo(at - 1)} />
        <input
          type="range"
          min={0}
          max={last}
          value={at}
          aria-label={t("move")}
          onInput={(event) => goTo(+event.currentTarget.value)}
        />
        <IconButton icon="next" label={t("next")} disabled={at === last} onClick={() => goTo(at + 1)} />
        <IconButton icon="last" label={t("last")} disabled={at === last} onClick={() => goTo(last)} />
      </div>
      <div class="replay-story stack">
        <p role="status">
          <small>
            {at}/{last}
          </small>{" "}
          <b>{at === last ? sentences([told]) : told}</b>{" "}
          {at === last && sentences([result.headline, ...result.arithmetic])}
        </p>
        {step.hands.map((hand, seat) => (
          <div class={seat === step.turn ? "replay-hand on-turn" : "replay-hand"}>
            <b>{names[seat]}</b>
            {hand.map((tile) => (
              <span key={tile} class={tile === coming ? "coming" : undefined}>
                <Tile tile={tile} upright />
              </span>
            ))}
          </div>
        ))}
        {at < last && (
          <Button icon="tiles" onClick={() => onStudy(at)}>
            {t("study")}
          </Button>
        )}
      </div>
    </div>
  );
}

/** A finished round, move by move, with every hand open. */
export function ReplayPage({ params, query }: PageProps) {
  const match = Number(query.get("match"));
  const number = Number(query.get("round"));
  const path = { room: params.room ?? "", number };
  const round = useLoad(
    () => get("/api/rooms/{room}/rounds/{number}", { path, query: { match } }),
    [match, number],
  );
  const [run] = useAction();
  const study = (after: number) => run(() => studyRound(params.room ?? "", match, number, after));
  const linkTo = (other: number) => `/r/${params.room}/replay?match=${match}&round=${other}`;
  return (
    <Page title={t("title", { number: number + 1 })} back={`/r/${params.room}`} wide>
      {round.data && !round.error ? (
        <Steps key={round.data.number} round={round.data} onStudy={study} />
      ) : (
        <Pending {...round} />
      )}
      <div class="row">
        {number > 0 && (
          <Button icon="back" href={linkTo(number - 1)}>
            {t("title", { number })}
          </Button>
        )}
        {number + 1 < (round.data?.rounds ?? 0) && (
          <Button icon="next" href={linkTo(number + 1)}>
            {t("title", { number: number + 2 })}
          </Button>
        )}
        <Button look="quiet" icon="chart" href={`/review/${params.room}?match=${match}&round=${number}`}>
          {t("review")}
        </Button>
      </div>
    </Page>
  );
}
