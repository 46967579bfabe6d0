import { useState } from "preact/hooks";
import { get } from "../api/http";
import { useLoad } from "../api/useLoad";
import type { PageProps } from "../shell/routes";
import { Choice, Field } from "../ui/fields";
import { Pending } from "../ui/Page";
import { Form, Frame, Opener } from "./Frame";
import { RankedBy, Standings } from "./Standings";
import { t } from "./strings";
import { type Club, dateOf } from "./types";
import { useClub } from "./useClub";

function RenameForm({ club, season, done }: { club: Club; season: string; done: () => void }) {
  const [name, setName] = useState(season);
  return (
    <Form submit={t("save")} action={() => club.send({ type: "rename_season", season, name }).then(done)}>
      <Field label={t("name")} help={t("renameHelp")}>
        <input required maxLength={60} value={name} onInput={(event) => setName(event.currentTarget.value)} />
      </Field>
    </Form>
  );
}

function Season({ club }: { club: Club }) {
  const seasons = [...club.seasons].reverse();
  const [picked, setPicked] = useState<string>();
  const [byPairs, setByPairs] = useState<boolean>();
  const latest = club.nights.at(-1);
  const season = seasons.find((each) => each === picked) ?? latest?.season;
  const loaded = useLoad(
    () => get("/api/clubs/{club}/season", { path: { club: club.id }, query: { season } }),
    [season, club.version],
  );
  if (!season) return <p class="muted">{t("nothingYet")}</p>;
  if (!loaded.data) return <Pending {...loaded} />;
  const { standings, pairs, ranking, ratings, nights } = loaded.data;
  const showsPairs = pairs.length > 0 && (byPairs ?? nights.at(-1)?.format !== "rotating");
  const rows = showsPairs ? pairs : standings;
  return (
    <div class="club-columns">
      <section class="card stack">
        <h2>
          {t("season")} {loaded.data.season}
        </h2>
        {pairs.length > 0 && (
          <Choice
            label={t("standings")}
            value={showsPairs}
            options={[
              [true, t("pairs")],
              [false, t("players")],
            ]}
            onChange={setByPairs}
          />
        )}
        <div class="scroll-x" tabIndex={0}>
          <Standings club={club} rows={rows} ranking={ranking} ratings={showsPairs ? undefined : ratings} />
        </div>
        <RankedBy rows={rows} ranking={ranking} />
        {!showsPairs && <p class="muted club-rule">{t("ratingHelp")}</p>}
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
          {[...nights].reverse().map((night) => (
            <li>
              <a
                class="grow"
                href={`/club/${club.id}${night.number !== latest?.number ? `?night=${night.number}` : ""}`}
              >
                {dateOf(night)} <small>{t(night.format)}</small>
              </a>
            </li>
          ))}
        </ul>
        {club.organiser && (
          <Opener label={t("renameSeason")} icon="pencil">
            {(close) => <RenameForm club={club} season={season} done={close} />}
          </Opener>
        )}
      </section>
    </div>
  );
}

export function SeasonPage({ params }: PageProps) {
  return <Frame loaded={useClub(params.id ?? "")}>{(club) => <Season club={club} />}</Frame>;
}
