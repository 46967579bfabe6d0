import type { ComponentChildren } from "preact";
import { listed } from "../i18n";
import { Icon } from "../ui/Icon";
import { Clock } from "./Clock";
import { t } from "./strings";
import type { Club, Round, Table } from "./types";

function noteOn({ result, entered, reported, notice }: Table): string {
  if (!result) return t(notice === "in_doubt" ? "hasAQuestion" : "playing");
  if (result.walkover) return t(result.winner === null ? "nobodyCame" : "walkover");
  if (result.winner === null) return t("tie");
  return entered && reported ? t("corrected") : "";
}

function totalOf({ totals, walkover, absent }: NonNullable<Table["result"]>, seat: number) {
  if (walkover) return totals.some(Boolean) ? totals[seat] : "";
  return absent.includes(seat) ? t("absent") : totals[seat];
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
          {result && <span class="club-total">{totalOf(result, at)}</span>}
        </div>
      ))}
      {children && <div class="row">{children}</div>}
    </div>
  );
}

export function SittingOut({ club, round }: { club: Club; round: Round }) {
  if (!round.out.length) return null;
  const names = listed(round.out.map(club.nameOf));
  return <p class="club-out">{t(round.byes ? "bye" : "sittingOut", { names })}</p>;
}

/** The time that is left, while any table plays. */
export function Countdown({ club, round }: { club: Club; round: Round }) {
  if (round.ends_at === null || round.tables.every(({ result }) => result)) return null;
  return <Clock endsAt={round.time_called ? 0 : round.ends_at - club.skew} />;
}
