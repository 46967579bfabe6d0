import { IconButton } from "../ui/Icon";
import { t } from "./strings";
import { colour, ofSide, type Round, type Sheet, sideName } from "./types";

/** What was left and what it came to, as one line. */
function accountOf(sheet: Sheet, round: Round): string {
  const left = round.pips.flatMap((pips, column) =>
    pips === null ? [] : `${sheet.players[column]} ${pips}`,
  );
  const told = [
    sheet.needs.one_number && left.length && t("left", { hands: left.join(", ") }),
    ...round.account,
  ];
  const state = !round.counted ? t("notCounted") : !round.finished && t("unfinished");
  return [...told, state].map((line) => (line ? `${line}. ` : "")).join("");
}

export function Rounds({ sheet, onEdit }: { sheet: Sheet; onEdit: (round: Round) => void }) {
  const { sides, current } = sheet;
  const rounds = current?.in_play.length ? [...sheet.rounds, current] : sheet.rounds;
  if (!rounds.length) return null;
  return (
    <section class={`sheet-rounds card of-${sides.length}`}>
      <h2 id="sheet-rounds">{t("rounds")}</h2>
      <div class="scroll-x" tabIndex={0} role="group" aria-labelledby="sheet-rounds">
        <table>
          <thead>
            <tr>
              <th scope="col">
                <span class="sr-only">{t("round", { number: "" })}</span>
              </th>
              {sides.map((side, at) => (
                <th scope="col" style={colour(sheet, at)}>
                  {sideName(sheet, side)}
                </th>
              ))}
            </tr>
          </thead>
          {rounds.map((round) => (
            <tbody key={round.key} class={round.counted ? "" : "muted"}>
              <tr>
                <th scope="row">{round.number}</th>
                {sides.map((side) => (
                  <td>
                    {ofSide(round.points, side) > 0 ? (
                      <>
                        <small>+{ofSide(round.points, side)}</small> <b>{ofSide(round.totals, side)}</b>
                      </>
                    ) : (
                      <span class="muted">{round.counted ? ofSide(round.totals, side) : "–"}</span>
                    )}
                  </td>
                ))}
              </tr>
              <tr>
                <td colSpan={sides.length + 1}>
                  <div class="sheet-account">
                    <small class="grow">
                      {accountOf(sheet, round)} {round.doubts[0] && <mark>{round.doubts[0]}.</mark>}
                    </small>
                    <IconButton
                      icon="pencil"
                      label={t("correct", { number: round.number })}
                      onClick={() => onEdit(round)}
                    />
                  </div>
                </td>
              </tr>
            </tbody>
          ))}
          <tfoot>
            <tr>
              <th scope="row">{t("total")}</th>
              {sides.map((side) => (
                <td>{ofSide(sheet.totals, side)}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
    </section>
  );
}
