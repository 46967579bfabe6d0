import { useEffect, useRef, useState } from "preact/hooks";
import { ClubNotice } from "../../club/ClubNotice";
import { useWakeLock } from "../../device/wakeLock";
import { isGuestAt } from "../../nearby/places";
import type { PageProps } from "../../shell/routes";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ToolButton } from "../../ui/Icon";
import { Page, Pending } from "../../ui/Page";
import { useSettling } from "../../ui/useSettling";
import { Correction } from "../dialogs/Correction";
import { CurrentRound } from "../pad/CurrentRound";
import { Adjustment } from "../dialogs/Adjustment";
import { Amendment } from "../dialogs/Amendment";
import { Attendance } from "../dialogs/Attendance";
import { NextMatch, playAgain, stayers } from "../dialogs/NextMatch";
import { InPlay } from "../pad/InPlay";
import { actUnlessRepeat } from "../pad/repeats";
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
import { useClearOfTotals } from "./useClearOfTotals";
import { type Listing, useSheet } from "../log/useSheet";

/** A question about one's own entry opens by itself if it comes this soon after the tap. */
const AT_ONCE_MS = 5_000;
/** As many rounds as one state lists. */
const MOST_LISTED = 500;

export function SheetPage({ params: { id = "" }, query }: PageProps) {
  const [listing, setListing] = useState<Listing>({});
  const match = query.get("match");
  const { sheet, act: store, unsent, waiting, offline, error } = useSheet(id, { ...listing, match });
  const board = useClearOfTotals();
  const [dialog, setDialog] = useState<Opens | "questions" | Round>();
  const lastTap = useRef({ ids: [] as string[], at: 0 });
  const close = () => setDialog(undefined);
  useWakeLock();
  useAnnouncements(sheet);
  useEffect(() => (close(), setListing({})), [sheet?.match_id]);
  const asked = (sheet?.may_write && sheet.questions.flatMap(({ about }) => about)) || [];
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
  const act: SheetProps["act"] = (...given) =>
    (lastTap.current = { ids: store(...given), at: Date.now() }).ids;
  const props = { sheet, act, onClose: close };
  const { current } = sheet;
  const last = sheet.rounds.filter((round) => round.counted).pop();
  const adjusted = current ?? last;
  // Bonuses are rare, and must not push the keys out of view.
  const isOften = sheet.needs.in_play.length > 0;
  const inPlay = current && sheet.may_write && (
    <InPlay
      sheet={sheet}
      round={current}
      lines={current.lines}
      onScore={(column, points, note) =>
        actUnlessRepeat(
          { sheet, act },
          { type: "score", ...within(sheet, current), player: idOf(sheet, column), points, note },
        )
      }
      onTakeBack={({ marks }) => act([{ type: "move", match: sheet.match_id, drop: marks }])}
    />
  );
  const showEarlier = () =>
    setListing({ rounds: MOST_LISTED, before: sheet.rounds.length < MOST_LISTED - 1 ? null : sheet.earlier });
  return (
    <Page
      wide
      title={sheet.heading || sheet.title}
      back={sheet.club ? `/club/${sheet.club}` : "/sheet"}
      actions={
        <ToolButton icon="link" word={t("shareWord")} label={t("share")} onClick={() => setDialog("share")} />
      }
    >
      <Status
        {...{ waiting, offline }}
        questions={sheet.may_write ? sheet.questions.length : 0}
        onQuestions={() => setDialog("questions")}
      />
      <div class={sheet.sides.length > 4 ? "sheet many" : "sheet"}>
        <div class="sheet-main">
          {sheet.club && sheet.may_write && <ClubNotice club={sheet.club} log={id} />}
          {error && <Pending error={error} />}
          {sheet.next_match && (
            <Button look="no-print" href={`/sheet/${sheet.id}`}>
              {t("latest")}
            </Button>
          )}
          <div class="sheet-board" ref={board}>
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
          {offline && isGuestAt(id) && <Button href="/nearby">{t("scanAgain")}</Button>}
          {isOften && inPlay}
          {sheet.may_write && <CurrentRound {...{ sheet, act }} />}
          {!isOften && inPlay}
        </div>
        <div class="stack">
          {listing.before && <Button onClick={() => setListing({})}>{t("laterRounds")}</Button>}
          <Rounds {...{ sheet, unsent }} onEdit={setDialog} onEarlier={showEarlier} />
          {sheet.totals.some(Boolean) && <Race sheet={sheet} />}
          <SheetMenu
            sheet={sheet}
            onOpen={setDialog}
            onWhole={sheet.rounds.length < MOST_LISTED - 1 ? showEarlier : undefined}
          />
        </div>
      </div>
      {dialog === "questions" && (
        <Dialog title={t("questions", { count: sheet.questions.length })} onClose={close}>
          <Questions {...{ sheet, act }} onCorrect={setDialog} />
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
  const goesOn = !sheet.next_match && !sheet.fixed && sheet.may_write;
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
