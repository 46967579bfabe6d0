import type { Room } from "../../api/types";
import { colourOf, sidesOf } from "../../room/people";
import { t } from "../strings";

export function signed(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}

function worded(room: Room, points: number): string {
  if (room.game.lowest_wins && points > 0) return t("penalty", { count: points });
  return t("thisRound", { points: signed(points) });
}

/**
 * Each side's total as a bar towards the target, or beside the highest where there is none.
 * `points` are those of the round that has just ended, with all that was scored during play.
 */
export function Race({ room, points = [] }: { room: Room; points?: number[] }) {
  const full = Math.max(Number(room.game.values.target) || 0, ...room.totals, 1);
  return (
    <ul class="race plain" aria-label={t("score")}>
      {sidesOf(room).map(({ name, seat }) => {
        const [total = 0, gained = 0] = [room.totals[seat], points[seat]];
        return (
          <li style={colourOf(room, seat)}>
            <span>{name}</span>
            {gained !== 0 && <em>{worded(room, gained)}</em>}
            <b>{total < 0 ? signed(total) : total}</b>
            <i style={{ "--share": `${(100 * Math.max(0, total)) / full}%` }} />
          </li>
        );
      })}
    </ul>
  );
}
