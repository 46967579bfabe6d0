import { useEffect, useRef, useState } from "preact/hooks";
import { language } from "../i18n";
import { Invite } from "../invite/Invite";
import { announce } from "../shell/announcer";
import { navigate } from "../shell/router";
import type { PageProps } from "../shell/routes";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { Page, Pending } from "../ui/Page";
import { useAction } from "../ui/useAction";
import { CurrentRound } from "./CurrentRound";
import { Amendment, Correction } from "./dialogs";
import { InPlay } from "./InPlay";
import { dateOf } from "./Matches";
import { forget } from "./memory";
import { Race } from "./Race";
import { Rounds } from "./Rounds";
import "./sheet.css";
import { Standings } from "./Standings";
import { t } from "./strings";
import { ofSide, type Round, type Sheet, sideName } from "./types";
import { useSheet } from "./useSheet";

export function SheetPage({ params: { id = "" }, query }: PageProps) {
  const { sheet, connection, send, queue, waiting } = useSheet(id, query.get("match"));
  const [dialog, setDialog] = useState<"invite" | "amend">();
  const [editing, setEditing] = useState<Round>();
  const [deleted, setDeleted] = useState<Round>();
  const [run] = useAction();
  useAnnouncements(sheet);
  useEffect(() => (sheet?.current ? stayAwake() : undefined), [!sheet?.current]);
  const close = () => [setDialog(undefined), setEditing(undefined)];
  // A round's key means another round in another match.
  useEffect(() => void [close(), setDeleted(undefined)], [sheet?.match]);

  if (!sheet || connection === "gone") {
    const problem =
      connection === "connecting" || connection === "online" ? undefined : new Error(t(connection));
    return (
      <Page title={t("sheet")} back="/sheet">
        <Pending error={problem} />
      </Page>
    );
  }
  const path = `/sheet/${sheet.id}`;
  const last = sheet.rounds.filter((round) => round.counted).pop();
  const isLatest = sheet.match === sheet.matches - 1;
  const rematch = () => run(() => send({ type: "rematch" }).then(() => navigate(path, { replace: true })));
  return (
    <Page
      wide
      title={sheet.title}
      back="/sheet"
      actions={<IconButton icon="people" label={t("share")} onClick={() => setDialog("invite")} />}
    >
      <div class="sheet">
        <div class="sheet-main">
          <div role="status" class="no-print">
            {connection === "offline" && (
              <p class="notice bad">
                {t("offline")} {waiting > 0 && t("waiting", { count: waiting })}
              </p>
            )}
          </div>
          {!isLatest && (
            <Button look="no-print" href={path}>
              {t("latest")}
            </Button>
          )}
          <div class="sheet-board">
            <Standings sheet={sheet} />
            <p class="muted">
              <b>{sheet.goal}.</b>{" "}
              <span class="no-print">{last?.account.slice(-2).map((line) => `${line}. `)}</span>
              <span class="sheet-date">{dateOf(sheet.started)}</span>
            </p>
          </div>
          {sheet.winners.length > 0 && (
            <section class="sheet-won felt">
              <h2>{sheet.outlook}</h2>
              {sheet.uncounted && <p>{sheet.uncounted}.</p>}
              {isLatest && (
                <Button look="gold big no-print" onClick={rematch}>
                  {t("rematch")}
                </Button>
              )}
            </section>
          )}
          {sheet.current && <InPlay {...{ sheet, send, queue }} round={sheet.current} />}
          <CurrentRound sheet={sheet} send={send} />
        </div>
        <div class="stack">
          {deleted && (
            <p class="notice row no-print">
              <span class="grow">{t("deleted", { number: deleted.number })}</span>
              <Button
                icon="undo"
                onClick={() =>
                  run(() => send({ type: "restore", round: deleted.key }).then(() => setDeleted(undefined)))
                }
              >
                {t("restore")}
              </Button>
            </p>
          )}
          <Rounds sheet={sheet} onEdit={setEditing} />
          {sheet.totals.some(Boolean) && <Race sheet={sheet} />}
          <div class="sheet-actions no-print">
            <Button icon="people" onClick={() => setDialog("invite")}>
              {t("follow")}
            </Button>
            <Button icon="pencil" onClick={() => setDialog("amend")}>
              {t("amend")}
            </Button>
            <Button icon="print" onClick={() => print()}>
              {t("print")}
            </Button>
            <Button
              icon="download"
              href={`/api/sheets/${sheet.id}/csv?match=${sheet.match}&lang=${language()}`}
            >
              {t("csv")}
            </Button>
            <Button icon="trophy" href="/sheet/history">
              {t("history")}
            </Button>
            <Button
              icon="trash"
              onClick={() => {
                if (!confirm(t("forgetHelp"))) return;
                forget(sheet.id);
                navigate("/sheet");
              }}
            >
              {t("forget")}
            </Button>
          </div>
        </div>
      </div>
      {dialog === "invite" && (
        <Dialog title={t("follow")} onClose={close}>
          <p>{t("followHelp")}</p>
          <Invite path={path} />
        </Dialog>
      )}
      {dialog === "amend" && <Amendment {...{ sheet, send }} onClose={close} />}
      {editing && (
        <Correction
          {...{ sheet, send, queue }}
          round={editing}
          onClose={close}
          onDeleted={() => [close(), setDeleted(editing)]}
        />
      )}
    </Page>
  );
}

/** A phone on the table should not lock between rounds. Browsers allow this over HTTPS only. */
function stayAwake() {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const ask = () => void (document.hidden || (lock = navigator.wakeLock?.request().catch(() => undefined)));
  ask();
  addEventListener("visibilitychange", ask);
  return () => {
    removeEventListener("visibilitychange", ask);
    void lock?.then((held) => held?.release());
  };
}

/** Says what changed, whoever changed it: the round just scored, the totals, and what comes next. */
function useAnnouncements(sheet?: Sheet) {
  const before = useRef<Sheet>(undefined);
  useEffect(() => {
    const old = before.current;
    before.current = sheet;
    if (!sheet || !old) return;
    const added = sheet.match === old.match ? sheet.rounds.slice(old.rounds.length) : [];
    const movedOn = sheet.current?.number !== old.current?.number || sheet.match !== old.match;
    const totals = sheet.sides
      .map((side) => `${sideName(sheet, side)} ${ofSide(sheet.totals, side)}`)
      .join(", ");
    if (movedOn || `${sheet.totals}` !== `${old.totals}`) {
      announce(
        [...added.flatMap((round) => round.account), totals, ...(movedOn ? [sheet.outlook] : [])].join(". "),
      );
    }
  }, [sheet]);
}
