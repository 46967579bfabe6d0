import { useState } from "preact/hooks";
import { isOnDevice } from "../../api/backend";
import { useLoad } from "../../api/useLoad";
import { invitationTo } from "../../invite/invitationTo";
import type { PageProps } from "../../shell/routes";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/fields";
import { Page, Pending } from "../../ui/Page";
import { QrCode } from "./QrCode";
import { linksOf } from "../night/RoundForms";
import { t } from "../strings";
import { type Club, dateOf, hasFullTables, type Night, type Round } from "../types";
import { useClub } from "../useClub";

const LINES = 10;

interface Props {
  club: Club;
  night: Night;
  round: Round;
  title: string;
}

/** By name, for people to find themselves on the wall. */
function Seating({ club, night, round, title }: Props) {
  const places = [
    ...round.tables.flatMap(({ sides }, at) => sides.map((side) => [side, at + 1] as const)),
    ...round.out.map((side) => [side, t("sitsOut")] as const),
  ];
  const rows = places.flatMap(([side, place]) =>
    side.map((id) => ({
      name: club.nameOf([id]),
      place,
      partner: club.nameOf(side.filter((other) => other !== id)),
    })),
  );
  const partners = rows.some(({ partner }) => partner);
  return (
    <section class="club-seating">
      <h2>
        {title} · {dateOf(night)}
      </h2>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("name")}</th>
            <th scope="col">{t("tableHeading")}</th>
            {partners && <th scope="col">{t("partner")}</th>}
          </tr>
        </thead>
        <tbody>
          {rows
            .sort((one, other) => one.name.localeCompare(other.name))
            .map(({ name, place, partner }) => (
              <tr>
                <th scope="row">{name}</th>
                <td>{place}</td>
                {partners && <td>{partner}</td>}
              </tr>
            ))}
        </tbody>
      </table>
    </section>
  );
}

function Cards({ club, night, round, title }: Props) {
  const linked = club.organiser && !night.ended && !night.online && !isOnDevice(club.id);
  const links = useLoad(async () => (linked ? linksOf(club, round) : []), [round.id, linked]);
  const reach = useLoad(async () => (linked ? invitationTo("/") : undefined), [linked]).data;
  if (!links.data) return <Pending {...links} />;
  return (
    <div class={hasFullTables(night) ? "club-cards full" : "club-cards"}>
      {reach && !reach.url && <p class="notice no-print">{t("noCodes")}</p>}
      {round.tables.map(({ sides }, at) => {
        const link = links.data?.[at]?.[0];
        return (
          <div class="club-card">
            <header>
              <div class="grow">
                <h2>{t("table", { number: at + 1 })}</h2>
                <p>{title}</p>
                <small>
                  {club.name} · {dateOf(night)}
                </small>
              </div>
              {link && <QrCode path={link} caption={t("scan")} />}
            </header>
            <table>
              <thead>
                <tr>
                  <td />
                  {sides.map((side) => (
                    <th scope="col">{club.nameOf(side)}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {Array.from({ length: LINES + 1 }, (_, line) => (
                  <tr>
                    <th scope="row">{line < LINES ? line + 1 : t("total")}</th>
                    {sides.map(() => (
                      <td />
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        );
      })}
    </div>
  );
}

export function PrintPage({ params, query }: PageProps) {
  const loaded = useClub(params.id ?? "", query.get("night"));
  const [seating, setSeating] = useState(true);
  const [cards, setCards] = useState(true);
  const [club, night] = [loaded.data, loaded.data?.night];
  const at = Number(query.get("round") ?? (night?.rounds.length ?? 0) - 1);
  const [round, title] = [night?.rounds[at], t("round", { number: at + 1 })];
  return (
    <Page title={club?.name ?? t("print")} back={`/club/${params.id}`}>
      {club && night && round ? (
        <>
          <div class="card stack no-print">
            <Switch label={t("seating")} checked={seating} onChange={setSeating} />
            <Switch label={t("cards")} checked={cards} onChange={setCards} />
            <Button look="primary" icon="print" onClick={() => print()}>
              {t("print")}
            </Button>
          </div>
          <div class="club-paper">
            {seating && <Seating {...{ club, night, round, title }} />}
            {cards && <Cards {...{ club, night, round, title }} />}
          </div>
        </>
      ) : club ? (
        <p class="muted">{t("nothingYet")}</p>
      ) : (
        <Pending {...loaded} />
      )}
    </Page>
  );
}
