import { useRef, useState } from "preact/hooks";
import type { Result, RoundState, State, Table } from "../api/types";
import { Board } from "../board/Board";
import { middleOf } from "../board/camera";
import type { Origin } from "../board/glide";
import { colourOf, seatedAround, type Side, sidesOf } from "../room/people";
import type { Session } from "../room/useSession";
import { useSettings } from "../shell/settings";
import { Tile } from "../tiles/Tile";
import { ToolButton } from "../ui/Icon";
import { Deal } from "./Deal";
import { SeatBadge } from "./SeatBadge";
import { t } from "../play/strings";
import { Told } from "./Told";
import { Engine, TrainRows } from "./TrainRows";
import { useObstacles } from "./useObstacles";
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
      <p class={forcedLead ? "stage-last lead" : "stage-last"}>
        {!result && <Told text={forcedLead || (log[log.length - 1]?.text ?? "")} />}
      </p>
      {!result && <Urgent table={table} />}
      {table.count !== null && (
        <span class="stage-chip">
          {t("count")} <b>{table.count}</b>
        </span>
      )}
      {draws && (
        // A short cut for fingers; the Draw button beside the hand serves everyone.
        <span
          class={draw ? "stage-chip boneyard due" : "stage-chip boneyard"}
          role="img"
          aria-label={t("boneyard", { count: boneyard })}
          title={t("boneyard", { count: boneyard })}
          onClick={() => draw && play.make(draw.move)}
        >
          <Tile /> <span>{t("boneyardWord")}</span> <b>{boneyard}</b>
        </span>
      )}
    </>
  );
}

/** The two pairs' totals, the viewer's first. Only someone who sits on one side has an "us". */
function TeamScores({ state: { room, you }, viewer }: { state: State; viewer: number }) {
  const ours = (side: Side) => side.seats.includes(viewer);
  const sides = sidesOf(room).sort((a, b) => +ours(b) - +ours(a));
  if (sides.length === room.seats.length) return null;
  const partisan = sides.filter(({ seats }) => seats.some((seat) => you.seats.includes(seat))).length === 1;
  return (
    <span class={partisan ? "stage-chip teams" : "stage-chip teams named"}>
      {sides.map((side) => (
        <span class="side" style={colourOf(room, side.seat)} title={side.name}>
          <span>{partisan ? t(ours(side) ? "us" : "them") : side.name}</span> <b>{room.totals[side.seat]}</b>
        </span>
      ))}
    </span>
  );
}

/** By the number of others: which of them sit to the left and right on a roomy screen. */
const SIDE_SEATS: Record<number, number[]> = { 2: [0, 1], 3: [0, 2] };

interface StageProps {
  session: Session;
  play: Play;
  viewer: number;
  dealing: boolean;
  result: Result | null;
}

/** The felt: the other players, the tiles played, and the boneyard. */
export function Stage({ session, play, viewer, dealing, result }: StageProps) {
  const { room } = session;
  const { round } = room;
  const felt = useRef<HTMLDivElement>(null);
  const obstacles = useObstacles(felt, ".seat-plate, .rack, .seat-tags > *, .stage-foot > *");
  const [whole, setWhole] = useState(false);
  const { large } = useSettings();
  const trains = !!round?.table.lanes.length;
  // A train is chosen by its row.
  const rows = trains && (!whole || large || play.choices.length > 0);
  const others = seatedAround(viewer, room.seats.length, room.game.anticlockwise);

  const origin: Origin = ({ tile, seat }) => {
    if (play.release.current?.tile === tile) return play.release.current.at;
    const from =
      document.querySelector(`[data-seat="${seat}"] .rack`) ??
      document.querySelector(`[data-seat="${seat}"]`);
    return from ? middleOf(from) : undefined;
  };
  const drawing = { marks: play.marks, origin, slam: round?.result?.ending === "out" };

  return (
    <div class={`stage felt others-${others.length > 3 ? "many" : others.length}`} ref={felt}>
      {round && rows && <TrainRows state={session} table={round.table} play={play} {...drawing} />}
      {round && !rows && (
        <Board
          table={round.table}
          label={round.ends_text}
          names={room.seats.map(({ name }) => name)}
          obstacles={obstacles}
          onTap={play.tapTable}
          {...drawing}
        />
      )}
      {!rows && (
        <ul class="stage-seats plain" aria-label={t("players")}>
          {others.map((seat, at) => (
            <li key={seat} class={SIDE_SEATS[others.length]?.includes(at) ? "beside" : undefined}>
              <SeatBadge state={session} seat={seat} shown={result?.hands[seat]} />
            </li>
          ))}
        </ul>
      )}
      <div class="stage-foot">
        {round && rows && <Engine table={round.table} />}
        {round && <Foot round={round} draws={room.game.draws} play={play} />}
        <TeamScores state={session} viewer={viewer} />
        {trains && !large && (
          <ToolButton
            icon="fit"
            word={t("wholeWord")}
            label={t("wholeTrains")}
            pressed={whole}
            onClick={() => setWhole(!whole)}
          />
        )}
      </div>
      {(!round || dealing) && <Deal dealt={dealing} />}
    </div>
  );
}
