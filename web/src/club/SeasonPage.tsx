import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { useLoad } from "../api/useLoad";
import type { PageProps } from "../shell/routes";
import { Field } from "../ui/fields";
import { Pending } from "../ui/Page";
import { Frame } from "./Frame";
import { callClub } from "./keys";
import { RankedBy, Standings } from "./Standings";
import { t } from "./strings";
import { type Club, dateOf } from "./types";
import { useClub } from "./useClub";

function Season({ club }: { club: Club }) {
  const seasons = [...new Set(club.nights.map(({ season }) => season).reverse())];
  const [picked, setPicked] = useState<string>();
  const season = picked ?? seasons[0] ?? "";
  const loaded = useLoad(
    () => callClub<Schemas["ClubSeason"]>(club.id, `/season?season=${encodeURIComponent(season)}`),
    [season, club.version],
  );
  if (!seasons.length) return <p class="muted">{t("nothingYet")}</p>;
  return (
    <div class="club-columns">
      <section class="card stack">
        <h2>
          {t("season")} {season}
        </h2>
        {loaded.data ? (
          <div class="scroll-x" tabIndex={0}>
            <Standings club={club} rows={loaded.data.standings} ratings={loaded.data.ratings} />
          </div>
        ) : (
          <Pending {...loaded} />
        )}
        <RankedBy club={club} />
        <p class="muted club-rule">{t("ratingHelp")}</p>
      </section>
      <section class="card stack no-print">
        <h2>{t("nights")}</h2>
        {seasons.length > 1 && (
          <Field label={t("season")}>
            <select value={season} onChange={(event) => setPicked(event.currentTarget.value)}>
              {seasons.map((each) => (
                <option value={each}>{each}</option>
              ))}
            </select>
          </Field>
        )}
        <ul class="plain club-roster">
          {club.nights
            .filter((night) => night.season === season)
            .reverse()
            .map((night) => (
              <li>
                <a
                  class="grow"
                  href={`/club/${club.id}${night.number < club.nights.length - 1 ? `?night=${night.number}` : ""}`}
                >
                  {dateOf(night)} <small>{t(night.format)}</small>
                </a>
              </li>
            ))}
        </ul>
      </section>
    </div>
  );
}

export function SeasonPage({ params }: PageProps) {
  return <Frame loaded={useClub(params.id ?? "")}>{(club) => <Season club={club} />}</Frame>;
}
