import { useState } from "preact/hooks";
import type { Room, RoundState, Table } from "../api/types";
import { Board } from "../board/Board";
import { middleOf } from "../board/camera";
import type { Origin } from "../board/glide";
import { colourOf, seatedAround, type Side, sidesOf } from "../room/people";
import type { Session } from "../room/useSession";
import { Tile } from "../tiles/Tile";
import { IconButton } from "../ui/Icon";
import { SeatBadge } from "./SeatBadge";
import { t } from "./strings";
import { Engine, TrainRows } from "./TrainRows";
import type { Play } from "./usePlay";

/** What must be served before anything else: an open double, or the places of a star or a foot. */
function Urgent({ table }: { table: Table }) {
  const ends = table.ends.filter((end) => end.urgent && end.open);
  const tile = ends[0]?.tile;
  if (!tile) return null;
  return (
    <span class="stage-chip urgent">
      <Tile tile={tile} /> {t("needs", { count: ends.length })}
    </span>
  );
}

function Foot({ round, draws, play }: { round: RoundState; draws: boolean; play: Play }) {
  const { table, boneyard, log, result } = round;
  const draw = play.legal.find(({ kind }) => kind === "draw");
  const forcedLead =
    !table.tiles.length && play.legal.length === 1 && play.legal[0]?.tile && play.legal[0].label;
  return (
    <>
      <p class="stage-last">{!result && (forcedLead || log[log.length - 1]?.text)}</p>
      {!result && <Urgent table={table} />}
      {table.count !== null && (
        <span class="stage-chip">
          {t("count")} <b>{table.count}</b>
        </span>
      )}
      {draws && (
        // A short cut for fingers; the Draw button beside the hand serves everyone.
        <span
          class={draw ? "stage-chip due" : "stage-chip"}
          role="img"
          aria-label={t("boneyard", { count: boneyard })}
          title={t("boneyard", { count: boneyard })}
          onClick={() => draw && play.make(draw.move)}
        >
          <Tile /> <b>{boneyard}</b>
        </span>
      )}
    </>
  );
}

/** The two pairs' totals, the viewer's first. */
function TeamScores({ room, viewer }: { room: Room; viewer: number }) {
  const ours = (side: Side) => side.seats.includes(viewer);
  const sides = sidesOf(room).sort((a, b) => +ours(b) - +ours(a));
  if (sides.length === room.seats.length) return null;
  return (
    <span class="stage-chip">
      {sides.map((side) => (
        <span class="side" style={colourOf(room, side.seat)} title={side.name}>
          {t(ours(side) ? "us" : "them")} <b>{room.totals[side.seat]}</b>
        </span>
      ))}
    </span>
  );
}

/** The felt: the other players, the tiles played, and the boneyard. */
export function Stage({ session, play, viewer }: { session: Session; play: Play; viewer: number }) {
  const { room } = session;
  const { round } = room;
  const [whole, setWhole] = useState(false);
  const trains = !!round?.table.lanes.length;
  const others = seatedAround(viewer, room.seats.length, room.game.anticlockwise);

  const origin: Origin = ({ tile, seat }) => {
    if (play.release.current?.tile === tile) return play.release.current.at;
    const badge = document.querySelector(`[data-seat="${seat}"]`);
    return badge ? middleOf(badge) : undefined;
  };
  const drawing = { marks: play.marks, origin, onTap: play.tapTable };

  return (
    <div class={`stage felt others-${others.length > 3 ? "many" : others.length}`}>
      {(!trains || whole) && (
        <ul class="stage-seats plain" aria-label={t("players")}>
          {others.map((seat) => (
            <li key={seat}>
              <SeatBadge state={session} seat={seat} />
            </li>
          ))}
        </ul>
      )}
      <div class="stage-tiles">
        {!round ? (
          <div class="stage-shuffle">
            {[0, 1, 2].map(() => (
              <Tile upright />
            ))}
          </div>
        ) : trains && !whole ? (
          <TrainRows state={session} table={round.table} {...drawing} />
        ) : (
          <Board
            table={round.table}
            label={round.ends_text}
            names={room.seats.map(({ name }) => name)}
            {...drawing}
          />
        )}
      </div>
      <div class="stage-foot">
        {round && trains && !whole && <Engine table={round.table} />}
        {round && <Foot round={round} draws={room.game.draws} play={play} />}
        <TeamScores room={room} viewer={viewer} />
        {trains && (
          <IconButton icon="fit" label={t("wholeTrains")} pressed={whole} onClick={() => setWhole(!whole)} />
        )}
      </div>
    </div>
  );
}
