/** Two people who both keep the score write the same thing, and the slower may not look up first. */
import { toast } from "../../shell/announcer";
import { logOf, thisDevice } from "../log/logs";
import { t } from "../strings";
import type { Action, SheetProps } from "../types";
import { pipsIn } from "./hands";

/** As in service/sheets/items.py, for phones that have not seen each other. */
const [NEAR_MS, SAME_TURN_MS] = [90_000, 6_000];

function gist(action: Action): string {
  if (action.type === "score") return `${action.player} ${action.points}`;
  if (action.type !== "write") return action.type;
  const { hands = {}, winner, number } = action.entry;
  const left = Object.entries(hands).map(([player, hand]) => `${player} ${pipsIn(hand)}`);
  return `${left.sort()} ${winner ?? ""} ${number ?? ""}`;
}

export function actUnlessRepeat({ sheet, act }: SheetProps, action: Action): void {
  const [log, isScore] = [logOf(sheet.id), action.type === "score"];
  const shown = (isScore ? sheet.current?.lines : sheet.rounds.slice(-1)) ?? [];
  const isRepeat = shown
    .flatMap(({ heads }) => heads.flatMap((id) => log.changes.get(id) ?? []))
    .filter(({ by, clock }) => by !== thisDevice() && log.time - clock < (isScore ? SAME_TURN_MS : NEAR_MS))
    .some((change) => gist(change.action) === gist(action));
  if (isRepeat) toast(t("justWritten"), { action: { label: t("countAgain"), run: () => act([action]) } });
  else act([action]);
}
