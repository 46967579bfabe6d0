import type { Schemas } from "../api/types";
import { sentences } from "../i18n";
import { t } from "./strings";
import { type Club, type Criterion, figure, signed, type Standing } from "./types";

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

interface Ranked {
  rows: Standing[];
  ranking: readonly Criterion[];
}

export function RankedBy({ rows, ranking, knockout }: Ranked & { knockout?: boolean }) {
  const criteria = ranking.map((each) => `${t(each).toLowerCase()} (${t(`${each}Short`)})`).join(", ");
  return (
    <p class="muted club-rule">
      {sentences([
        t(knockout ? "rankedAfterKnockout" : "rankedBy", { criteria }),
        ranking.includes("average_place") && t("scaledHelp"),
        rows.some(({ byes }) => byes) && t("byesHelp"),
        rows.some(({ too_few }) => too_few) && t("tooFewHelp"),
      ])}
    </p>
  );
}

function Figure({ row, criterion, value }: { row: Standing; criterion: Criterion; value: number }) {
  if (criterion.startsWith("average") && !row.played && !row.byes) return <>–</>;
  if (["difference", "head_to_head", "average_score"].includes(criterion)) return <>{signed(value)}</>;
  return (
    <>
      {figure(value, criterion === "average_place" ? 2 : 1)}
      {criterion === "wins" && row.byes > 0 && <small> ({row.byes})</small>}
    </>
  );
}

export function Standings({
  club,
  rows,
  ranking,
  ratings,
}: Ranked & { club: Club; ratings?: Record<string, Rating> }) {
  return (
    <table class="club-standings">
      <thead>
        <tr>
          <Short short="#" whole={t("place")} />
          <th scope="col">{t("name")}</th>
          <Short short={t("playedShort")} whole={t("played")} look="club-played" />
          {ranking.map((each) => (
            <Short short={t(`${each}Short`)} whole={t(each)} />
          ))}
          {ratings && (
            <th scope="col" class="club-rating">
              {t("rating")}
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.side.join()} class={row.place === 1 && row.played ? "leading" : undefined}>
            <td>{row.too_few ? `(${row.place})` : row.place}</td>
            <th scope="row">
              {row.side.map((player, at) => [
                at > 0 && " ",
                <span>
                  {at > 0 && "& "}
                  <a href={`/club/${club.id}/players/${player}`}>{club.nameOf([player])}</a>
                </span>,
              ])}
            </th>
            <td class="club-played">{row.played}</td>
            {ranking.map((criterion, at) => (
              <td class={at ? undefined : "club-wins"}>
                <Figure row={row} criterion={criterion} value={row.figures[at] ?? 0} />
              </td>
            ))}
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
