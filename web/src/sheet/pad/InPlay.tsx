import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { t } from "../strings";
import { colour, columnOf, isAway, type Line, type Round, type Sheet, sideName, sideOf } from "../types";

interface InPlayProps {
  sheet: Sheet;
  round: Round;
  lines: Line[];
  onScore: (column: number, points: number, note?: string) => void;
  onTakeBack: (line: Line) => void;
}

/** Points scored during play, and the rules' bonuses: one tap to add them, and one to take them back. */
export function InPlay({ sheet, round, lines, onScore, onTakeBack }: InPlayProps) {
  const [other, setOther] = useState<number>();
  const { in_play: usual, taps } = sheet.needs;
  const hasKeys = usual.length + taps.length > 0;
  const awards = lines.flatMap((line) => (line.action.type === "attend" ? [] : { line, ...line.action }));
  if (!hasKeys && !awards.length) return null;
  const name = (column: number) => sideName(sheet, sideOf(sheet, column));
  const columns = sheet.sides.flatMap((_, column) => (hasKeys && !isAway(round, column) ? [column] : []));
  return (
    <div class="sheet-play no-print" role="group" aria-label={t("inPlay")}>
      {columns.map((column) => (
        <div
          key={column}
          class={usual.length > 3 ? "sheet-taps" : "sheet-taps few"}
          style={colour(sheet, column)}
        >
          <b>{name(column)}</b>
          {usual.map((points) => (
            <button
              type="button"
              aria-label={t("scores", { name: name(column), points })}
              onClick={() => onScore(column, points)}
            >
              {points}
            </button>
          ))}
          {taps.map(({ label, points }) => (
            <button
              type="button"
              aria-label={`${label} ${points}: ${name(column)}`}
              onClick={() => onScore(column, points, label)}
            >
              <small>{label}</small> {points}
            </button>
          ))}
          {usual.length > 3 && (
            <button
              type="button"
              aria-label={t("scoresOther", { name: name(column) })}
              onClick={() => setOther(column)}
            >
              <Icon name="plus" />
            </button>
          )}
        </div>
      ))}
      <div class="sheet-scored">
        {awards.length === 0 && <small>{t(usual.length ? "tapPoints" : "tapBonus")}</small>}
        {/* Keyed, so that a score which arrives during a press cannot change what the press takes back. */}
        {awards.reverse().map(({ line, type, player, points }) => {
          const column = columnOf(sheet, player);
          const said = {
            name: name(column),
            points: `${type === "score" || points < 0 ? "" : "+"}${points}`,
          };
          return (
            <button
              key={line.heads[0]}
              type="button"
              style={colour(sheet, column)}
              aria-label={t("takeBack", said)}
              onClick={() => onTakeBack(line)}
            >
              {said.name} {said.points}
              <Icon name="close" />
            </button>
          );
        })}
      </div>
      {other !== undefined && (
        <Dialog title={name(other)} onClose={() => setOther(undefined)}>
          <form
            class="stack"
            onSubmit={(event) => {
              event.preventDefault();
              onScore(other, Number(new FormData(event.currentTarget).get("points")));
              setOther(undefined);
            }}
          >
            <Field label={t("inPlay")}>
              <input
                name="points"
                autofocus
                required
                autocomplete="off"
                inputMode="numeric"
                pattern="\d{1,4}"
              />
            </Field>
            <button class="button primary">{t("add")}</button>
          </form>
        </Dialog>
      )}
    </div>
  );
}
