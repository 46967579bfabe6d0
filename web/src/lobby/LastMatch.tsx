import type { Room, Schemas } from "../api/types";
import { listed } from "../i18n";
import { Button } from "../ui/Button";
import { t } from "./strings";

/** The result that was on the table until the seats or the rules changed. */
export function LastMatch({ room, last }: { room: Room; last: Schemas["LastMatch"] }) {
  const { names, sides, totals, winners } = last;
  const named = (seats: number[]) => listed(seats.map((seat) => names[seat] ?? ""));
  const match = room.match - 1;
  return (
    <section class="card stack last-match">
      <div>
        <small>{t("lastMatch", { game: last.game, count: last.rounds })}</small>
        <h2>
          {winners.length ? t("won", { names: named(winners), count: winners.length }) : t("unfinished")}
        </h2>
      </div>
      <dl>
        {sides.map((side) => (
          <div class={winners.includes(side[0] ?? -1) ? "won" : undefined}>
            <dt>{named(side)}</dt>
            <dd>{totals[side[0] ?? 0]}</dd>
          </div>
        ))}
      </dl>
      <small>{t("itsEnd", { how: last.ending.join(". ") })}</small>
      <div class="row">
        <Button
          look="quiet"
          icon="play"
          href={`/r/${room.id}/replay?match=${match}&round=${last.rounds - 1}`}
        >
          {t("stepThrough")}
        </Button>
        <Button look="quiet" icon="chart" href={`/review/${room.id}?match=${match}`}>
          {t("review")}
        </Button>
      </div>
    </section>
  );
}
