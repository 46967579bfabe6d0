import { Icon } from "../ui/Icon";
import { t } from "./strings";
import { colour, ofSide, type Sheet, sideName } from "./types";

/** The totals, large enough to read from across the table. */
export function Standings({ sheet }: { sheet: Sheet }) {
  const finish = Math.max(sheet.target ?? 1, ...sheet.totals);
  return (
    <ul class={`sheet-standings plain of-${sheet.sides.length}`} aria-label={t("totals")}>
      {sheet.sides.map((side, at) => (
        <li class={sheet.winners.includes(at) ? "won" : ""} style={colour(sheet, at)}>
          <span>
            {sheet.winners.includes(at) && <Icon name="trophy" />}
            {sideName(sheet, side)}
          </span>{" "}
          <b key={ofSide(sheet.totals, side)}>{ofSide(sheet.totals, side)}</b>
          <i style={{ "--share": `${(100 * ofSide(sheet.totals, side)) / finish}%` }} />
        </li>
      ))}
    </ul>
  );
}
