import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { listed } from "../i18n";
import { Icon } from "../ui/Icon";
import { t } from "./strings";
import type { Club, Night, Round, Table } from "./types";

function noteOn({ result, entered, reported }: Table): string {
  if (!result) return t("playing");
  if (result.walkover) return t("walkover");
  if (result.winner === null) return t("tie");
  return entered && reported ? t("corrected") : "";
}

interface Props {
  club: Club;
  table: Table;
  number: number;
  children?: ComponentChildren;
}

export function TableCard({ club, table, number, children }: Props) {
  const { result } = table;
  const name = t("table", { number });
  return (
    <div class={result ? "club-table done" : "club-table"} role="group" aria-label={name}>
      <div class="club-table-head">
        <b>{name}</b>
        <small>{noteOn(table)}</small>
      </div>
      {table.sides.map((side, at) => (
        <div class={result?.winner === at ? "club-side won" : "club-side"}>
          <span class="grow">{club.nameOf(side)}</span>
          {result?.winner === at && (
            <span role="img" aria-label={t("won")}>
              <Icon name="check" />
            </span>
          )}
          {result && !result.walkover && <span class="club-total">{result.totals[at]}</span>}
        </div>
      ))}
      {children && <div class="row">{children}</div>}
    </div>
  );
}

export function SittingOut({ club, night, round }: { club: Club; night: Night; round: Round }) {
  if (!round.out.length) return null;
  const names = listed(round.out.map(club.nameOf));
  return (
    <p class="club-out">
      {t(["swiss", "knockout"].includes(night.format) ? "bye" : "sittingOut", { names })}
    </p>
  );
}

/** The time that is left, while any table plays. */
export function Countdown({ club, round }: { club: Club; round: Round }) {
  const [, redraw] = useState({});
  const runs = round.ends_at !== null && round.tables.some(({ result }) => !result);
  useEffect(() => {
    const timer = runs && !round.time_called ? setInterval(() => redraw({}), 1000) : undefined;
    return () => clearInterval(timer);
  }, [runs, round.time_called]);
  if (!runs) return null;
  const left = Math.ceil((round.ends_at ?? 0) - club.skew - Date.now() / 1000);
  return left > 0 && !round.time_called ? (
    <b class="club-clock" role="timer">
      {Math.floor(left / 60)}:{`${left % 60}`.padStart(2, "0")}
    </b>
  ) : (
    <b class="club-clock up" role="status">
      {t("timeIsUp")}
    </b>
  );
}
