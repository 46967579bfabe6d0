import { Button } from "../../ui/Button";
import { useAction } from "../../ui/useAction";
import { t } from "../strings";
import { type Club, dateOf, type Night, type Table } from "../types";

function Late({ club, table, where }: { club: Club; table: Table; where: string }) {
  const [run] = useAction();
  const { reported, result, id } = table;
  const [said, counted] = [reported, result].map((each) => each?.totals.join("–"));
  const accept = () => run(() => club.send({ type: "accept", id }));
  return (
    <div class="notice row" role="status">
      <p class="grow">
        {t("late", { where, totals: said ?? "" })}{" "}
        {said === counted ? t("lateCounts") : counted ? t("lateOverruled", { counted }) : t("lateUncounted")}
      </p>
      {said !== counted && (
        <Button onClick={() => run(() => club.send({ type: "result", table: id, result: reported }))}>
          {t("useTables")}
        </Button>
      )}
      <Button onClick={accept}>{t("leaveIt")}</Button>
    </div>
  );
}

/** What the organiser should look at, from every round of this night, and from other nights. */
export function Notices({ club, night }: { club: Club; night: Night }) {
  const [run] = useAction();
  const ofRounds = night.rounds.map((round, at) => [
    round.stale && (
      <div class="notice bad row" role="status">
        <p class="grow">{t("stale", { number: at + 1 })}</p>
        {club.organiser && (
          <Button onClick={() => run(() => club.send({ type: "accept", id: round.id }))}>
            {t("letItStand")}
          </Button>
        )}
      </div>
    ),
    round.tables.map((table, index) => {
      if (!club.organiser || !table.notice) return null;
      const where = t("roundAndTable", { round: at + 1, table: index + 1 });
      if (table.notice === "late") return <Late key={table.id} club={club} table={table} where={where} />;
      return (
        <p class="notice" role="status">
          {t("inDoubt", { where })}
        </p>
      );
    }),
  ]);
  const others = club.nights.filter(({ notices, number }) => notices && number !== night.number);
  return (
    <>
      {ofRounds}
      {club.organiser &&
        others.map((other) => (
          <a class="notice" href={`/club/${club.id}?night=${other.number}`}>
            {t("lookAtNight", { date: dateOf(other) })}
          </a>
        ))}
    </>
  );
}
