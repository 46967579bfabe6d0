import { useState } from "preact/hooks";
import { isOnDevice } from "../../api/backend";
import { listed } from "../../i18n";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/fields";
import { Confirm, Opener } from "../Frame";
import { ResultForm } from "./ResultForm";
import { ClockForm, LatecomerForm, SwapForm, TableLinks } from "./RoundForms";
import { t } from "../strings";
import { Countdown, SittingOut, TableCard } from "../Tables";
import { type Club, hasFullTables, type Night } from "../types";

/** One round's tables: the latest, until another is picked. */
export function Rounds({ club, night }: { club: Club; night: Night }) {
  const [at, setAt] = useState(night.rounds.length - 1);
  const round = night.rounds[at];
  if (!round) return null;
  const shared = { club, night, round };
  const [title, runs] = [t("round", { number: at + 1 }), club.organiser && !night.ended];
  return (
    <section class="stack club-rounds">
      {night.rounds.length > 1 && (
        <Choice
          label={t("rounds")}
          value={at}
          options={night.rounds.map((_, each) => [each, each + 1])}
          onChange={setAt}
        />
      )}
      {night.rounds.slice(0, at).map(({ tables }, earlier) => {
        const out = tables.flatMap(({ result }, index) => (result ? [] : `${index + 1}`));
        const said = { round: earlier + 1, tables: listed(out), count: out.length };
        return out.length > 0 && <p class="muted">{t("stillOut", said)}</p>;
      })}
      <div class="row">
        <h2 class="grow">
          {title} {round.knockout && night.format !== "knockout" && <small>{t("knockout")}</small>}
        </h2>
        {!night.ended && <Countdown club={club} round={round} />}
      </div>
      <div class="club-tables">
        {round.tables.map((table, index) => {
          const name = t("table", { number: index + 1 });
          return (
            <TableCard key={table.id} club={club} table={table} number={index + 1}>
              {club.organiser && (
                <>
                  <Opener label={t(table.result ? "correct" : "result")} title={name} icon="pencil">
                    {(close) => <ResultForm club={club} night={night} table={table} close={close} />}
                  </Opener>
                  {runs && (
                    <Opener
                      label={t(isOnDevice(club.id) ? "sheet" : "link")}
                      title={name}
                      look="quiet"
                      icon="link"
                    >
                      {(close) => <TableLinks {...shared} table={table} close={close} />}
                    </Opener>
                  )}
                </>
              )}
            </TableCard>
          );
        })}
      </div>
      <SittingOut club={club} round={round} />
      <div class="row no-print">
        <Button icon="print" href={`/club/${club.id}/print?night=${night.number}&round=${at}`}>
          {t("print")}
        </Button>
        {club.organiser && (
          <Opener label={t("swap")} icon="swap">
            {(close) => <SwapForm {...shared} close={close} />}
          </Opener>
        )}
        {runs && hasFullTables(night) && round.tables.some(({ result }) => !result) && (
          <Opener label={t("latecomer")} icon="plus">
            {(close) => <LatecomerForm {...shared} close={close} />}
          </Opener>
        )}
        {runs && !round.time_called && (
          <Opener label={t("clock")} icon="flag">
            {(close) => <ClockForm {...shared} close={close} />}
          </Opener>
        )}
        {runs && at === night.rounds.length - 1 && (
          <Confirm
            label={t("takeBack")}
            icon="undo"
            warning={t("takeBackAsk")}
            action={() => club.send({ type: "undraw", round: round.id, sure: true })}
          />
        )}
      </div>
    </section>
  );
}
