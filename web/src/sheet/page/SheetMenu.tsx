import { useEffect, useState } from "preact/hooks";
import { get, save } from "../../api/http";
import { language } from "../../i18n";
import { rulesToQuery } from "../../setup/plan";
import { toast } from "../../shell/announcer";
import { navigate } from "../../shell/router";
import { Button } from "../../ui/Button";
import type { IconName } from "../../ui/Icon";
import { forget, hostOf, remember } from "../log/links";
import { t } from "../strings";
import { informed } from "../log/useSheet";
import type { Sheet } from "../types";

export type Opens = "share" | "amend" | "next" | "picture" | "attend" | "adjust";

async function exportCsv({ id, game, match, started }: Sheet): Promise<void> {
  // Spreadsheets in Mexico and in Spain expect different separators.
  const locale = navigator.languages.find((tag) => tag.startsWith(`${language()}-`)) ?? language();
  const name = `${game}-${new Date(started * 1000).toISOString().slice(0, 10)}.csv`;
  const call = { path: { sheet: id }, query: { match, locale }, via: await informed(id) };
  save(name, await get("/api/sheets/{sheet}/csv", call));
}

interface Props {
  sheet: Sheet;
  onOpen: (dialog: Opens) => void;
  /** Asks for the rounds that are not listed. */
  onWhole?: () => void;
}

export function SheetMenu({ sheet, onOpen, onWhole }: Props) {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    if (!printing) return;
    if (sheet.earlier && onWhole) return onWhole();
    setPrinting(false);
    print();
  }, [printing, sheet.earlier, !onWhole]);

  function leave() {
    if (!hostOf(sheet.id) && !confirm(t("forgetOnlyCopy"))) return;
    forget(sheet.id);
    navigate("/sheet");
    toast(t("forgotten"), { undo: () => remember(sheet.id) });
  }

  const item = (icon: IconName, label: string, onClick: () => void) => (
    <Button {...{ icon, onClick }}>{label}</Button>
  );
  const seats = sheet.partners ? 4 : sheet.players.length;
  const writes = sheet.may_write;
  const isOpen = writes && !sheet.fixed;
  return (
    <div class="sheet-actions no-print">
      {writes && item("plus", t("adjust"), () => onOpen("adjust"))}
      {writes && sheet.current && !sheet.partners && item("people", t("comeAndGo"), () => onOpen("attend"))}
      <Button icon="eye" href={`/sheet/${sheet.id}/totals`}>
        {t("across")}
      </Button>
      {item("link", t("follow"), () => onOpen("share"))}
      {isOpen && item("pencil", t("amend"), () => onOpen("amend"))}
      {isOpen &&
        !sheet.next_match &&
        !sheet.winners.length &&
        item("swap", t("nextMatch"), () => onOpen("next"))}
      {item("upload", t("picture"), () => onOpen("picture"))}
      {item("print", t("print"), () => setPrinting(true))}
      {item("download", t("csv"), () => void exportCsv(sheet).catch(toast))}
      <Button icon="book" href={`/rules/${sheet.game}?${rulesToQuery(sheet.rules)}&players=${seats}&back`}>
        {t("howToPlay")}
      </Button>
      <Button icon="trophy" href="/sheet/history">
        {t("history")}
      </Button>
      {item("trash", t("forget"), leave)}
    </div>
  );
}
