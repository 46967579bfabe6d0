import { useEffect, useRef, useState } from "preact/hooks";
import { useWakeLock } from "../../device/wakeLock";
import type { PageProps } from "../../shell/routes";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ToolButton } from "../../ui/Icon";
import { Page, Pending } from "../../ui/Page";
import { useSettling } from "../../ui/useSettling";
import { Correction } from "../dialogs/Correction";
import { CurrentRound } from "../pad/CurrentRound";
import { Adjustment, Amendment, Attendance, NextMatch, playAgain, stayers } from "../dialogs/Form";
import { InPlay } from "../pad/InPlay";
import { dateOf } from "../people/Matches";
import { type Opens, SheetMenu } from "./SheetMenu";
import { Picture } from "../dialogs/Picture";
import { Questions } from "./Questions";
import { Race } from "./Race";
import { Rounds } from "./Rounds";
import { Share } from "../dialogs/Share";
import { Standings } from "./Standings";
import { Status } from "./Status";
import { t } from "../strings";
import { idOf, type Round, type Sheet, type SheetProps, within } from "../types";
import { useAnnouncements } from "./useAnnouncements";
import { useSheet } from "../log/useSheet";

/** A question about one's own entry opens by itself if it comes this soon after the tap. */
const AT_ONCE_MS = 5_000;

export function SheetPage({ params: { id = "" }, query }: PageProps) {
  const [whole, setWhole] = useState(false);
  const { sheet, act: store, waiting, offline, error } = useSheet(id, query.get("match"), whole);
  const [dialog, setDialog] = useState<Opens | "questions" | Round>();
  const lastTap = useRef({ ids: [] as string[], at: 0 });
  const close = () => setDialog(undefined);
  useWakeLock();
  useAnnouncements(sheet);
  useEffect(close, [sheet?.match_id]);
  const asked = sheet?.questions.flatMap(({ about }) => about) ?? [];
  useEffect(() => {
    const { ids, at } = lastTap.current;
    const isMine = Date.now() - at < AT_ONCE_MS && ids.some((each) => asked.includes(each));
    setDialog((open) =>
      open === "questions" && !asked.length ? undefined : (open ?? (isMine ? "questions" : undefined)),
    );
  }, [`${asked}`]);

  if (!sheet) {
    return (
      <Page title={t("sheet")} back="/sheet">
        <Pending error={error} />
      </Page>
    );
  }
  const act: SheetProps["act"] = (...actions) =>
    (lastTap.current = { ids: store(...actions), at: Date.now() }).ids;
  const props = { sheet, act, onClose: close };
  const { current } = sheet;
  const last = sheet.rounds.filter((round) => round.counted).pop();
  const adjusted = current ?? last;
  // Bonuses are rare, and must not push the keys out of view.
  const isOften = sheet.needs.in_play.length > 0;
  const inPlay = current && (
    <InPlay
      sheet={sheet}
      round={current}
      awards={current.awards}
      onScore={(column, points, note) =>
        act({
          type: "score",
          ...within(sheet, current),
          player: idOf(sheet, column),
          points,
          note,
          reopens: sheet.closed,
        })
      }
      onTakeBack={({ id }) => act({ type: "move", ...within(sheet, current), drop: [id] })}
    />
  );
  const questions = <Questions {...{ sheet, act }} onCorrect={setDialog} />;
  return (
    <Page
      wide
      title={sheet.heading || sheet.title}
      back="/sheet"
      actions={
        <ToolButton icon="link" word={t("shareWord")} label={t("share")} onClick={() => setDialog("share")} />
      }
    >
      <Status
        {...{ waiting, offline }}
        questions={sheet.questions.length}
        onQuestions={() => setDialog("questions")}
      />
      <div class={sheet.sides.length > 4 ? "sheet many" : "sheet"}>
        <div class="sheet-main">
          {error && <Pending error={error} />}
          {!sheet.latest && (
            <Button look="no-print" href={`/sheet/${sheet.id}`}>
              {t("latest")}
            </Button>
          )}
          <div class="sheet-board">
            <Standings sheet={sheet} />
            <p class="muted">
              {sheet.goal && <b>{sheet.goal}.</b>}{" "}
              <span class="no-print">
                {!last?.pending && last?.account.slice(-2).map((line) => `${line}. `)}
              </span>
              <span class="sheet-date">{dateOf(sheet.started)}</span>
            </p>
          </div>
          {sheet.winners.length > 0 ? (
            <Won sheet={sheet} onOpen={setDialog} />
          ) : (
            !current && <p class="notice">{sheet.outlook}.</p>
          )}
          {isOften && inPlay}
          <CurrentRound {...{ sheet, act }} />
          {!isOften && inPlay}
        </div>
        <div class="stack">
          {dialog !== "questions" && asked.length > 0 && <div class="stack no-print">{questions}</div>}
          <Rounds sheet={sheet} onEdit={setDialog} onEarlier={() => setWhole(true)} />
          {sheet.totals.some(Boolean) && <Race sheet={sheet} />}
          <SheetMenu sheet={sheet} onOpen={setDialog} onWhole={() => setWhole(true)} />
        </div>
      </div>
      {dialog === "questions" && (
        <Dialog title={t("questions", { count: sheet.questions.length })} onClose={close}>
          {questions}
        </Dialog>
      )}
      {dialog === "share" && <Share {...props} waiting={waiting} />}
      {dialog === "amend" && <Amendment {...props} />}
      {dialog === "next" && <NextMatch {...props} />}
      {dialog === "picture" && <Picture {...props} />}
      {dialog === "attend" && current && <Attendance {...props} round={current} />}
      {dialog === "adjust" && adjusted && <Adjustment {...props} round={adjusted} />}
      {typeof dialog === "object" && <Correction {...props} round={dialog} />}
    </Page>
  );
}

function Won({ sheet, onOpen }: { sheet: Sheet; onOpen: (dialog: Opens) => void }) {
  const goesOn = sheet.latest && !sheet.fixed;
  return (
    <section class="sheet-won felt" {...useSettling(sheet.match_id)}>
      <h2>{sheet.outlook}</h2>
      {sheet.uncounted && <p>{sheet.uncounted}.</p>}
      {goesOn && (
        <Button look="gold big no-print" onClick={() => playAgain(sheet, stayers(sheet))}>
          {t("rematch")}
        </Button>
      )}
      <div class="row no-print">
        {goesOn && (
          <Button icon="swap" onClick={() => onOpen("next")}>
            {t(sheet.partners ? "newPartners" : "newPlayers")}
          </Button>
        )}
        <Button icon="upload" onClick={() => onOpen("picture")}>
          {t("shareResult")}
        </Button>
      </div>
    </section>
  );
}
