import { useState } from "preact/hooks";
import { isOnDevice } from "../../api/backend";
import type { PageProps } from "../../shell/routes";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/fields";
import { useAction } from "../../ui/useAction";
import { Attendance } from "./Attendance";
import { Confirm, Form, Frame, Opener } from "../Frame";
import { ChangeNight, NightForm } from "./NightForm";
import { Notices } from "./Notices";
import { AddPlayers } from "../Roster";
import { Rounds } from "./Rounds";
import { RankedBy, Standings } from "../Standings";
import { t } from "../strings";
import { type Club, dateOf, type Night } from "../types";
import { useClub } from "../useClub";

interface Props {
  club: Club;
  night: Night;
}

function PlayOffForm({ night, draw }: { night: Night; draw: (top: number) => Promise<unknown> }) {
  const [top, setTop] = useState(night.here.length > 4 ? "4" : "2");
  return (
    <Form submit={t("drawPlayOff")} action={() => draw(Number(top))}>
      <Field label={t("howManyGoOn")} help={t("playOffHelp")}>
        <input
          class="club-number"
          type="number"
          required
          min={2}
          max={night.here.length}
          value={top}
          onInput={(event) => setTop(event.currentTarget.value)}
        />
      </Field>
    </Form>
  );
}

/** What the organiser does between rounds. */
function NextSteps({ club, night }: Props) {
  const [run, busy] = useAction();
  const number = night.rounds.length;
  const count = night.rounds.flatMap(({ tables }) => tables).filter(({ result }) => !result).length;
  const mayKnockOut = ["swiss", "round_robin"].includes(night.format) && !night.rounds.at(-1)?.knockout;
  const draw = (knockout?: number) =>
    club.send({ type: "draw", night: night.number, number, knockout }).then(() => scrollTo(0, 0));
  return (
    <>
      <Attendance club={club} night={night} />
      <div class="row no-print">
        {!night.champion && (
          <button
            type="button"
            class="button primary big club-draw"
            aria-busy={busy}
            onClick={() => run(() => draw())}
          >
            {t("draw", { number: number + 1 })}
          </button>
        )}
        {number > 0 && mayKnockOut && (
          <Opener label={t("playOff")} icon="trophy">
            {(close) => <PlayOffForm night={night} draw={(top) => draw(top).then(close)} />}
          </Opener>
        )}
        {number > 0 && (
          <Confirm
            label={t("endNight")}
            icon="flag"
            warning={count ? t("endNightAsk", { count }) : undefined}
            action={() => club.send({ type: "end", night: night.number, ended: true })}
          />
        )}
      </div>
    </>
  );
}

function OneNight({ club, night }: Props) {
  const isLatest = night.number === club.nights.at(-1)?.number;
  return (
    <>
      <div class="row">
        <p class="grow club-when">
          <b>{t(night.format)}</b> {dateOf(night)}
        </p>
        {club.organiser && (
          <Opener label={t("change")} title={t("changeNight")} look="quiet no-print" icon="pencil">
            {(close) => <ChangeNight club={club} night={night} close={close} />}
          </Opener>
        )}
        <Button
          look="quiet no-print"
          icon="fit"
          href={`/club/${club.id}/tv${isLatest ? "" : `?night=${night.number}`}`}
        >
          {t("television")}
        </Button>
      </div>
      {night.champion && <p class="notice good">{t("champion", { name: club.nameOf(night.champion) })}</p>}
      <Notices club={club} night={night} />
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
              <Standings club={club} rows={night.standings} ranking={night.ranking} />
            </div>
            <RankedBy
              rows={night.standings}
              ranking={night.ranking}
              knockout={night.rounds.at(-1)?.knockout}
            />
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
