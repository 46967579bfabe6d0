import { Icon } from "../../ui/Icon";
import { Name } from "./Name";
import { t } from "../strings";
import { colour, ofSide, type Sheet, sideName } from "../types";

/** The totals, large enough to read from across the table. */
export function Standings({ sheet }: { sheet: Sheet }) {
  const finish = Math.max(sheet.target ?? 1, ...sheet.totals);
  const names = sheet.sides.map((side) => sideName(sheet, side));
  return (
    <ul class={`sheet-standings plain of-${names.length}`} aria-label={t("totals")}>
      {sheet.sides.map((side, at) => {
        const [total, won, gone] = [
          ofSide(sheet.totals, side),
          sheet.winners.includes(at),
          sheet.gone.includes(at),
        ];
        return (
          <li class={won ? "won" : gone ? "gone" : ""} style={colour(sheet, at)}>
            <div>
              {won && <Icon name="trophy" />}
              <Name name={names[at] ?? ""} among={names} />
            </div>{" "}
            <b key={total}>{total}</b>
            {gone ? (
              <small> {t("hasLeft")}</small>
            ) : (
              <i style={{ "--share": `${(100 * Math.max(total, 0)) / finish}%` }} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
