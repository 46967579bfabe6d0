import { isOnDevice } from "../api/backend";
import type { PageProps } from "../shell/routes";
import { Button } from "../ui/Button";
import { useAction } from "../ui/useAction";
import { Attendance } from "./Attendance";
import { Confirm, Frame, Opener } from "./Frame";
import { NightForm } from "./NightForm";
import { AddPlayers } from "./Roster";
import { Rounds } from "./Rounds";
import { RankedBy, Standings } from "./Standings";
import { t } from "./strings";
import { type Club, dateOf, type Night } from "./types";
import { useClub } from "./useClub";

interface Props {
  club: Club;
  night: Night;
}

/** What the organiser does between rounds. */
function NextSteps({ club, night }: Props) {
  const [run, busy] = useAction();
  const number = night.rounds.length;
  const count = night.rounds.flatMap(({ tables }) => tables).filter(({ result }) => !result).length;
  const draw = () => club.send({ type: "draw", night: night.number, number }).then(() => scrollTo(0, 0));
  return (
    <>
      <Attendance club={club} night={night} />
      <div class="row no-print">
        {!night.champion && (
          <button
            type="button"
            class="button primary big club-draw"
            aria-busy={busy}
            onClick={() => run(draw)}
          >
            {t("draw", { number: number + 1 })}
          </button>
        )}
        {number ? (
          <Confirm
            label={t("endNight")}
            icon="trophy"
            warning={count ? t("endNightAsk", { count }) : undefined}
            action={() => club.send({ type: "end", night: night.number, ended: true })}
          />
        ) : (
          <Opener label={t("changeNight")}>{(close) => <NightForm club={club} again done={close} />}</Opener>
        )}
      </div>
    </>
  );
}

function OneNight({ club, night }: Props) {
  const isLatest = night.number === club.nights.length - 1;
  return (
    <>
      <div class="row">
        <p class="grow club-when">
          <b>{t(night.format)}</b> {dateOf(night)}
        </p>
        <Button look="quiet no-print" icon="fit" href={`/club/${club.id}/tv`}>
          {t("television")}
        </Button>
      </div>
      {night.champion && <p class="notice good">{t("champion", { name: club.nameOf(night.champion) })}</p>}
      {club.organiser && night.ended && isLatest && (
        <div class="row no-print">
          <Opener label={t("newNight")} icon="plus" look="primary">
            {(close) => <NightForm club={club} done={close} />}
          </Opener>
          <Confirm
            label={t("reopen")}
            icon="undo"
            action={() => club.send({ type: "end", night: night.number, ended: false })}
          />
        </div>
      )}
      <div class={night.rounds.length ? "club-columns" : "stack"}>
        <div class="stack">
          <Rounds key={`${night.number} ${night.rounds.length}`} club={club} night={night} />
          {club.organiser && !night.ended && <NextSteps club={club} night={night} />}
        </div>
        {night.rounds.length ? (
          <section class="card stack">
            <h2>{t("standings")}</h2>
            <div class="scroll-x" tabIndex={0}>
              <Standings club={club} rows={night.standings} />
            </div>
            <RankedBy club={club} />
          </section>
        ) : (
          !club.organiser && <p class="muted">{t("nothingYet")}</p>
        )}
      </div>
    </>
  );
}

/** A new club's first steps: the roster, and then a night. */
function Beginning({ club }: { club: Club }) {
  if (!club.organiser) return <p class="muted">{t("nothingYet")}</p>;
  return (
    <div class="stack club-narrow">
      {!isOnDevice(club.id) && <p class="notice">{t("keepLink")}</p>}
      {club.players.length ? (
        <section class="card stack">
          <h2>{t("newNight")}</h2>
          <NightForm club={club} />
        </section>
      ) : (
        <AddPlayers club={club} />
      )}
    </div>
  );
}

export function NightPage({ params, query }: PageProps) {
  return (
    <Frame loaded={useClub(params.id ?? "", query.get("night"))}>
      {(club) => (club.night ? <OneNight club={club} night={club.night} /> : <Beginning club={club} />)}
    </Frame>
  );
}
