import { get } from "../api/http";
import { useLoad } from "../api/useLoad";
import { listed } from "../i18n";
import { nameOf } from "../room/people";
import { NumberChip, Tile } from "../tiles/Tile";
import { Pending } from "../ui/Page";
import "./coach.css";
import { t } from "./strings";
import type { PanelProps } from "./types";

export function TrackerPanel({ room, token, state }: PanelProps) {
  const seat = state.you.seat ?? 0;
  const loaded = useLoad(
    async () => ({
      seat,
      ...(await get("/api/rooms/{room}/tracker", { path: { room }, query: { seat }, token })),
    }),
    [seat, state.room.step],
  );
  // Round one device, the last player's unseen tiles would give their hand away.
  if (loaded.error || loaded.data?.seat !== seat) return <Pending {...loaded} />;
  const { unseen, ends, hands } = loaded.data;
  return (
    <div class="coach-tracker">
      {ends.length > 0 && (
        <div class="scroll-x" tabIndex={0} role="group" aria-label={t("chances")}>
          <table>
            <caption>{t("chances")}</caption>
            <thead>
              <tr>
                <th>{t("player")}</th>
                {ends.map((end) => (
                  <th key={end}>
                    <NumberChip number={end} />
                  </th>
                ))}
                {ends.length > 1 && <th>{t("any")}</th>}
              </tr>
            </thead>
            <tbody>
              {hands.map(({ seat, answers, answers_any, closed }) => (
                <tr key={seat}>
                  <th scope="row">{nameOf(state.room, seat)}</th>
                  {(ends.length > 1 ? [...answers, answers_any] : answers).map((percent, at) => (
                    <td style={{ "--chance": `${percent}%` }}>
                      {closed.includes(ends[at] ?? -1) ? t("closed") : t("percent", { percent })}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {hands.map(
        ({ seat, lacks, lacks_tiles }) =>
          lacks.length + lacks_tiles.length > 0 && (
            <p key={seat}>
              <b>{nameOf(state.room, seat)}:</b>{" "}
              {lacks.length > 0 && t("lacks", { numbers: listed(lacks, "or") })}{" "}
              {lacks_tiles.length > 0 && t("lacksTiles", { tiles: listed(lacks_tiles, "or") })}
            </p>
          ),
      )}
      <h3>{t("unseen", { count: unseen.length })}</h3>
      <div class="coach-tiles">
        {unseen.map((tile) => (
          <Tile key={tile} tile={tile} />
        ))}
      </div>
    </div>
  );
}
