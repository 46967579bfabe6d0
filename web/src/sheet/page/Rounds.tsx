import { listed } from "../../i18n";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/Icon";
import { lineText } from "../lines";
import { Name } from "./Name";
import { t } from "../strings";
import {
  colour,
  hasEnding,
  idOf,
  isAway,
  marksOf,
  NOBODY,
  ofSide,
  type Round,
  type Sheet,
  sideName,
} from "../types";

/** What was written, for a round that has not been scored. */
function asWritten(sheet: Sheet, { written, lines, pending }: Round): string[] {
  const { hands = {}, winner, number } = written;
  const left = sheet.lineup.flatMap(({ id, name }) => (hands[id] ? [`${name} ${hands[id]}`] : []));
  const won = winner === NOBODY ? t("tie") : sheet.lineup.find(({ id }) => id === winner)?.name;
  const scores = pending ? lines.map(({ action }) => lineText(sheet, action)) : [];
  const ending = left.length
    ? t("left", { hands: left.join(", ") })
    : won && `${won}${number == null ? "" : ` +${number}`}`;
  return [scores.join(", "), ending || ""];
}

/** What was left and what it came to, as one line. */
function accountOf(sheet: Sheet, round: Round): string {
  if (round.pending) return sentences(asWritten(sheet, round));
  const left = round.pips.flatMap((pips, column) =>
    pips === null ? [] : `${sheet.players[column]} ${pips}`,
  );
  const told = round.finished
    ? [sheet.needs.one_number && left.length > 0 && t("left", { hands: left.join(", ") }), ...round.account]
    : [...round.account, ...asWritten(sheet, round)];
  // The rules' account has only those who came or went at a cost.
  const moves = round.lines.flatMap(({ action }) =>
    action.type === "attend" && action.status !== "sits" && !action.start ? [lineText(sheet, action)] : [],
  );
  return sentences([...moves, ...told, stateOf(sheet, round)]);
}

function stateOf(sheet: Sheet, round: Round): string | false {
  const isAsked = sheet.questions.some(
    ({ kind, about }) => kind !== "apart" && about.some((id) => round.heads.includes(id)),
  );
  if (!round.counted || isAsked) return t("notCounted");
  const awaited = sheet.players.filter(
    (_, column) => !isAway(round, column) && !round.written.hands?.[idOf(sheet, column)],
  );
  return (
    !round.finished &&
    (hasEnding(round.written) ? t("waitsFor", { names: listed(awaited) }) : t("unfinished"))
  );
}

function sentences(lines: (string | false)[]): string {
  return lines.map((line) => (line ? `${line}. ` : "")).join("");
}

function Points({ round, side }: { round: Round; side: number[] }) {
  const [points, total] = [ofSide(round.points, side), ofSide(round.totals, side)];
  if (round.pending) return <span class="muted">…</span>;
  if (!round.counted || (!points && isAway(round, side[0] ?? 0))) return <span class="muted">–</span>;
  if (!points) return <span class="muted">{total}</span>;
  return (
    <>
      <small>{points > 0 ? `+${points}` : `−${-points}`}</small> <b>{total}</b>
    </>
  );
}

interface RoundsProps {
  sheet: Sheet;
  /** The changes that the host lacks. */
  unsent?: ReadonlyMap<string, unknown>;
  onEdit: (round: Round) => void;
  onEarlier: () => void;
}

export function Rounds({ sheet, unsent, onEdit, onEarlier }: RoundsProps) {
  const { sides, current } = sheet;
  const begun = current && (current.lines.length || hasEnding(current.written)) ? [current] : [];
  const rounds = [...sheet.rounds, ...begun].sort((one, other) => one.number - other.number);
  const names = sides.map((side) => sideName(sheet, side));
  if (!rounds.length) return null;
  return (
    <section class={`sheet-rounds card of-${sides.length}`}>
      <h2 id="sheet-rounds">{t("rounds")}</h2>
      {sheet.earlier > 0 && (
        <Button look="quiet no-print" onClick={onEarlier}>
          {t("earlier", { count: sheet.earlier })}
        </Button>
      )}
      <div class="scroll-x" tabIndex={0} role="group" aria-labelledby="sheet-rounds">
        <table>
          <thead>
            <tr>
              <th scope="col">
                <span class="sr-only">{t("round", { number: "" })}</span>
              </th>
              {names.map((name, at) => (
                <th scope="col" style={colour(sheet, at)}>
                  {sides.length > 4 ? (
                    <span class="sheet-upright">{name}</span>
                  ) : (
                    <Name name={name} among={names} />
                  )}
                </th>
              ))}
            </tr>
          </thead>
          {rounds.map((round) => (
            <tbody key={round.number} class={round.counted ? "" : "muted"}>
              <tr>
                <th scope="row">{round.number}</th>
                {sides.map((side) => (
                  <td>
                    <Points {...{ round, side }} />
                  </td>
                ))}
              </tr>
              <tr>
                <td colSpan={sides.length + 1}>
                  <div class="sheet-account">
                    <small class="grow">
                      {accountOf(sheet, round)} {round.doubts[0] && <mark>{round.doubts[0]}.</mark>}{" "}
                      {(round.pending || marksOf(round).some((id) => unsent?.has(id))) && (
                        <span class="sheet-unsent no-print">
                          {t(round.pending ? "notScored" : "notSent")}
                        </span>
                      )}
                    </small>
                    {sheet.may_write && (
                      <IconButton
                        icon="pencil"
                        label={t("correct", { number: round.number })}
                        onClick={() => onEdit(round)}
                      />
                    )}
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
