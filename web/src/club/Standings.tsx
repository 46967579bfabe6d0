import type { Schemas } from "../api/types";
import { language } from "../i18n";
import { t } from "./strings";
import { type Club, signed, type Standing } from "./types";

type Rating = Schemas["ClubRating"];

/** A column's heading: short to the eye, and whole to a screen reader. */
export function Short({ short, whole, look }: { short: string; whole: string; look?: string }) {
  return (
    <th scope="col" title={whole} class={look}>
      <span aria-hidden="true">{short}</span>
      <span class="sr-only">{whole}</span>
    </th>
  );
}

export function RatingValue({ rating }: { rating?: Rating | null }) {
  if (!rating) return <>–</>;
  return (
    <>
      {rating.value}
      {rating.provisional && (
        <span role="img" aria-label={t("provisional")}>
          ?
        </span>
      )}
    </>
  );
}

export function RankedBy({ club }: { club: Club }) {
  return <p class="muted club-rule">{t("rankedBy", { tieBreak: t(club.tie_break).toLowerCase() })}</p>;
}

interface Props {
  club: Club;
  rows: Standing[];
  ratings?: Record<string, Rating>;
}

export function Standings({ club, rows, ratings }: Props) {
  return (
    <table class="club-standings">
      <thead>
        <tr>
          <Short short="#" whole={t("place")} />
          <th scope="col">{t("name")}</th>
          <Short short={t("playedShort")} whole={t("played")} look="club-played" />
          <Short short={t("winsShort")} whole={t("wins")} />
          <Short short="+/−" whole={t("difference")} />
          <Short short={t("tieBreakShort")} whole={t(club.tie_break)} />
          {ratings && (
            <th scope="col" class="club-rating">
              {t("rating")}
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.side.join()} class={row.place === 1 && row.wins ? "leading" : undefined}>
            <td>{row.place}</td>
            <th scope="row">
              {row.side.map((player, at) => [
                at > 0 && " & ",
                <a href={`/club/${club.id}/players/${player}`}>{club.nameOf([player])}</a>,
              ])}
            </th>
            <td class="club-played">{row.played}</td>
            <td class="club-wins">{(row.wins + row.ties / 2).toLocaleString(language())}</td>
            <td>{signed(row.points_for - row.points_against)}</td>
            <td>{row.tie_break.toLocaleString(language(), { useGrouping: false })}</td>
            {ratings && (
              <td>
                <RatingValue rating={ratings[row.side.join()]} />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
