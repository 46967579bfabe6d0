import { t } from "./strings";
import { columnOf, type Line, type Sheet, sideName, sideOf } from "./types";

/** A score, a penalty, or somebody who comes or goes, in words. */
export function lineText(sheet: Sheet, action: Line["action"]): string {
  const name = sideName(sheet, sideOf(sheet, columnOf(sheet, action.player)));
  if (action.type === "attend") {
    const { newcomer, start: points = 0, status } = action;
    if (newcomer) return t("arrives", { name, points });
    return t(({ plays: "isBack", sits: "sitsThisOut", gone: "goes" } as const)[status], { name });
  }
  const { type, points, note } = action;
  if (type === "begin") return t("arrives", { name, points });
  return `${name} ${points < 0 ? "−" : "+"}${Math.abs(points)}${note ? `: ${note}` : ""}`;
}
