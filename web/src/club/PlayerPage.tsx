import { get } from "../api/http";
import type { Schemas } from "../api/types";
import { useLoad } from "../api/useLoad";
import type { PageProps } from "../shell/routes";
import { Pending } from "../ui/Page";
import { Frame } from "./Frame";
import { RatingValue, Short } from "./Standings";
import { t } from "./strings";
import { type Club, figure, signed } from "./types";
import { useClub } from "./useClub";

interface RecordsProps {
  club: Club;
  title: string;
  records: Record<string, Schemas["ClubRecord"]>;
}

function Records({ club, title, records }: RecordsProps) {
  const rows = Object.entries(records).sort(([, a], [, b]) => b.played - a.played || b.wins - a.wins);
  if (!rows.length) return null;
  return (
    <section class="card stack" aria-label={title}>
      <h3>{title}</h3>
      <table class="club-standings">
        <thead>
          <tr>
            <th scope="col">{t("name")}</th>
            <Short short={t("playedShort")} whole={t("played")} />
            <Short short={t("winsShort")} whole={t("wins")} />
            <Short short={t("lossesShort")} whole={t("losses")} />
            <Short short="+/−" whole={t("difference")} />
          </tr>
        </thead>
        <tbody>
          {rows.map(([other, record]) => (
            <tr key={other}>
              <th scope="row">
                <a href={`/club/${club.id}/players/${other}`}>{club.nameOf([other])}</a>
              </th>
              <td>{record.played}</td>
              <td class="club-wins">{figure(record.wins + record.ties / 2)}</td>
              <td>{record.losses}</td>
              <td>{signed(record.points_for - record.points_against)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Career({ club, player }: { club: Club; player: string }) {
  const loaded = useLoad(
    () => get("/api/clubs/{club}/players/{player}", { path: { club: club.id, player } }),
    [club.version, player],
  );
  if (!loaded.data) return <Pending {...loaded} />;
  const { record, rating, partners, opponents } = loaded.data;
  const figures = [
    [t("played"), record.played],
    [t("wins"), figure(record.wins + record.ties / 2)],
    ...(record.byes ? [[t("ofWhichByes"), record.byes]] : []),
    ...(record.ties ? [[t("ties"), record.ties]] : []),
    ["+/−", signed(record.points_for - record.points_against)],
    [t("rating"), <RatingValue rating={rating} />],
  ] as const;
  return (
    <>
      <h2>{club.nameOf([player])}</h2>
      <dl class="club-figures">
        {figures.map(([name, value]) => (
          <div class="card">
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {rating?.provisional && <p class="muted club-rule">{t("ratingHelp")}</p>}
      <div class="club-columns even">
        <Records club={club} title={t("partners")} records={partners} />
        <Records club={club} title={t("against")} records={opponents} />
      </div>
    </>
  );
}

export function PlayerPage({ params }: PageProps) {
  return (
    <Frame loaded={useClub(params.id ?? "")}>
      {(club) => <Career club={club} player={params.player ?? ""} />}
    </Frame>
  );
}
