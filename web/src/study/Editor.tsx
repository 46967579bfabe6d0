import { useEffect, useState } from "preact/hooks";
import { trainName } from "../board/Board";
import { toast } from "../shell/announcer";
import { navigate } from "../shell/router";
import type { Scene } from "../table/scene";
import { Stage } from "../table/Stage";
import { NumberChip, Tile } from "../tiles/Tile";
import { Button } from "../ui/Button";
import { Choice } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Pending } from "../ui/Page";
import { GameFields, HouseRuleFields } from "./GameFields";
import { studyPath } from "../coach/links";
import { Others } from "./Others";
import { OtherWays } from "./OtherWays";
import { t } from "./strings";
import { type Draft, NO_TILES, useDraft, type Verdict } from "./useDraft";

const STEPS = ["stepHand", "stepTable", "stepOthers"] as const;
type Step = (typeof STEPS)[number];

function Keys({ top, onNumber, onBack }: { top: number; onNumber(number: number): void; onBack(): void }) {
  return (
    <div class="study-keys" role="group" aria-label={t("numbers")} data-rapid>
      {Array.from({ length: top + 1 }, (_, number) => (
        <button key={number} type="button" onClick={() => onNumber(number)}>
          {number}
        </button>
      ))}
      <button type="button" class="back" aria-label={t("rubOut")} onClick={onBack}>
        <Icon name="undo" />
      </button>
    </div>
  );
}

function Ends({ verdict: { table, end, names }, onPick }: { verdict: Verdict; onPick(id: string): void }) {
  // A train keeps its place in the row as it grows.
  const ends = [...table.ends].sort((a, b) => (a.lane ?? 0) - (b.lane ?? 0));
  return (
    <div class="study-ends" role="group" aria-label={t("ends")}>
      {ends.map(({ id, number, label, lane }) => {
        const train = table.lanes[lane ?? -1]?.train;
        return (
          <button key={id} type="button" title={label} aria-pressed={id === end} onClick={() => onPick(id)}>
            {train !== undefined && trainName(train, names)} <NumberChip number={number} />
          </button>
        );
      })}
    </div>
  );
}

function sceneOf({ names, sides, counts, table }: Verdict, { lacks }: Draft): Scene {
  const players = names.map((name, seat) => ({
    name,
    side: sides.findIndex((side) => side.includes(seat)),
    count: counts[seat],
    lacks: lacks[seat],
  }));
  return { players, viewer: 0, own: [0], turn: 0, table };
}

/** A position tapped in on one keypad: two taps a tile in hand, and one a tile on the table. */
export function Editor() {
  const { draft, change, verdict, error, settled, retry } = useDraft();
  const [step, setStep] = useState<Step>("stepHand");
  const [half, setHalf] = useState<number>();
  const [leaving, leave] = useState(false);

  useEffect(() => {
    if (!leaving || !(settled || error)) return;
    leave(false);
    if (settled && verdict?.position) navigate(studyPath(verdict.position));
    else if (verdict?.problem) toast(verdict.problem.message);
  }, [leaving, settled, error]);

  function inHand(number: number) {
    setHalf(half === undefined ? number : undefined);
    if (half === undefined) return;
    const tile = `${Math.max(half, number)}-${Math.min(half, number)}`;
    const laid = verdict?.table.tiles.some((each) => each.tile === tile);
    if (laid || draft.hand.includes(tile)) toast(t("used", { tile }));
    else change(({ hand }) => ({ hand: [...hand, tile] }));
  }

  function outOfHand() {
    if (half === undefined) change(({ hand }) => ({ hand: hand.slice(0, -1) }));
    setHalf(undefined);
  }

  function clear() {
    change(() => NO_TILES);
    setStep("stepHand");
    toast(t("cleared"), { undo: () => change(() => draft) });
  }

  const onTable = (tap: string | number) => change(({ taps }) => ({ taps: [...taps, `${tap}`] }));
  const waiting = step === "stepHand" ? half : (verdict?.half ?? undefined);
  const help = step === "stepHand" ? "handHelp" : verdict?.table.tiles.length ? "tableHelp" : "firstHelp";
  const next = STEPS[STEPS.indexOf(step) + 1];

  return (
    <>
      <GameFields draft={draft} change={change} byRound={!!verdict?.by_round} />
      {(error || !verdict) && <Pending error={error} retry={retry} />}
      {verdict && (
        <div class="study-editor">
          <Choice
            label={t("steps")}
            value={step}
            options={STEPS.map((each) => [each, t(each)])}
            onChange={setStep}
          />
          <div
            class={step === "stepHand" ? "felt coach-felt" : "coach-scene"}
            style={{ "--rows": verdict.table.lanes.length }}
          >
            {step !== "stepHand" && (
              <Stage
                scene={sceneOf(verdict, draft)}
                marks={step === "stepTable" && verdict.end ? { [verdict.end]: "aimed" } : undefined}
              />
            )}
            {step === "stepHand" && (
              <div class="study-hand coach-tiles" role="group" aria-label={t("yourHand")}>
                {draft.hand.map((tile) => (
                  <button
                    key={tile}
                    type="button"
                    aria-label={t("remove", { tile })}
                    onClick={() => change(({ hand }) => ({ hand: hand.filter((each) => each !== tile) }))}
                  >
                    <Tile tile={tile} upright />
                  </button>
                ))}
              </div>
            )}
          </div>
          {step === "stepOthers" ? (
            <Others draft={draft} verdict={verdict} change={change} />
          ) : (
            <>
              <p class="study-help" role="status">
                {waiting === undefined ? t(help) : <b>{t("otherHalf", { number: waiting })}</b>}
              </p>
              {step === "stepTable" && <Ends verdict={verdict} onPick={onTable} />}
              <Keys
                top={verdict.top}
                onNumber={step === "stepHand" ? inHand : onTable}
                onBack={
                  step === "stepHand" ? outOfHand : () => change(({ taps }) => ({ taps: taps.slice(0, -1) }))
                }
              />
            </>
          )}
          {!next && settled && verdict.problem && (
            <p class="notice bad" role="alert">
              {verdict.problem.message}
            </p>
          )}
          <div class="coach-actions">
            <Button look="quiet" onClick={clear}>
              {t("clear")}
            </Button>
            <Button look="primary" onClick={() => (next ? setStep(next) : leave(true))}>
              {t(next ? "next" : "analyse")}
            </Button>
          </div>
        </div>
      )}
      <HouseRuleFields draft={draft} change={change} />
      <OtherWays />
    </>
  );
}
