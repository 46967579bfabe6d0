import { useRef, useState } from "preact/hooks";
import type { Table, TableTile } from "../api/types";
import { Board } from "../board/Board";
import { middleOf } from "../board/camera";
import type { Marks } from "../board/EndMark";
import type { Origin } from "../board/glide";
import { useSettings } from "../shell/settings";
import { Tile } from "../tiles/Tile";
import { ToolButton } from "../ui/Icon";
import { Deal } from "./Deal";
import { colourOfSide, type Scene, seatedAround, type Side, sidesAmong } from "./scene";
import { SeatBadge } from "./SeatBadge";
import { t } from "./strings";
import { Told } from "./Told";
import { Engine, TrainRows } from "./TrainRows";
import { useObstacles } from "./useObstacles";
import type { Play } from "./usePlay";
import "./stage.css";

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

function Foot({
  scene: { boneyard, log = [], ending },
  table,
  play,
}: {
  scene: Scene;
  table: Table;
  play?: Play;
}) {
  const legal = play?.legal ?? [];
  const draw = legal.find(({ kind }) => kind === "draw");
  const forcedLead = !table.tiles.length && legal.length === 1 && legal[0]?.tile && legal[0].label;
  return (
    <>
      <p class={forcedLead ? "stage-last lead" : "stage-last"}>
        {!ending && <Told text={forcedLead || (log[log.length - 1]?.text ?? "")} />}
      </p>
      {!ending && <Urgent table={table} />}
      {table.count !== null && (
        <span class="stage-chip">
          {t("count")} <b>{table.count}</b>
        </span>
      )}
      {boneyard !== undefined && (
        // A short cut for fingers; the Draw button beside the hand serves everyone.
        <span
          class={draw ? "stage-chip boneyard due" : "stage-chip boneyard"}
          role="img"
          aria-label={t("boneyard", { count: boneyard })}
          title={t("boneyard", { count: boneyard })}
          onClick={() => draw && play?.make(draw.move)}
        >
          <Tile /> <span>{t("boneyardWord")}</span> <b>{boneyard}</b>
        </span>
      )}
    </>
  );
}

/** The two pairs' totals, the viewer's first. Only someone who sits on one side has an "us". */
function TeamScores({ scene: { players, own, viewer } }: { scene: Scene }) {
  const ours = (side: Side) => side.seats.includes(viewer);
  const sides = sidesAmong(players).sort((a, b) => +ours(b) - +ours(a));
  if (sides.length === players.length || players[0]?.total === undefined) return null;
  const partisan = sides.filter(({ seats }) => seats.some((seat) => own.includes(seat))).length === 1;
  return (
    <span class={partisan ? "stage-chip teams" : "stage-chip teams named"}>
      {sides.map((side) => (
        <span class="side" style={colourOfSide(players[side.seat]?.side)} title={side.name}>
          <span>{partisan ? t(ours(side) ? "us" : "them") : side.name}</span>{" "}
          <b>{players[side.seat]?.total}</b>
        </span>
      ))}
    </span>
  );
}

/** By the number of others: which of them sit to the left and right on a roomy screen. */
const SIDE_SEATS: Record<number, number[]> = { 2: [0, 1], 3: [0, 2] };

interface StageProps {
  scene: Scene;
  /** Without it, the table is only looked at. */
  play?: Play;
  /** Ends to point out. By default, those that `play` offers. */
  marks?: Marks;
  /** A tile that is not on the table, outlined where it would lie. Trains in rows show only `marks`. */
  ghost?: TableTile;
  dealing?: boolean;
}

/** The felt: the other players, the tiles played, and the boneyard. It fills the box that it is given. */
export function Stage({ scene, play, marks = play?.marks ?? {}, ghost, dealing = false }: StageProps) {
  const { table, players } = scene;
  const felt = useRef<HTMLDivElement>(null);
  const obstacles = useObstacles(felt, ".seat-plate, .rack, .seat-tags > *, .stage-foot > *");
  const [whole, setWhole] = useState(false);
  const { large } = useSettings();
  const trains = !!table?.lanes.length;
  // A train is chosen by its row.
  const rows = trains && (!whole || large || !!play?.choices.length);
  const others = seatedAround(scene);

  const origin: Origin = ({ tile, seat }) => {
    if (play?.release.current?.tile === tile) return play.release.current.at;
    const from =
      document.querySelector(`[data-seat="${seat}"] .rack`) ??
      document.querySelector(`[data-seat="${seat}"]`);
    return from ? middleOf(from) : undefined;
  };
  const drawing = { marks, origin, slam: scene.ending === "out" };

  return (
    <div class={`stage felt others-${others.length > 3 ? "many" : others.length}`} ref={felt}>
      {table && rows && <TrainRows scene={scene} table={table} play={play} {...drawing} />}
      {table && !rows && (
        <Board
          table={table}
          label={scene.endsText}
          ghost={ghost}
          names={players.map(({ name }) => name)}
          obstacles={obstacles}
          onTap={play?.tapTable}
          {...drawing}
        />
      )}
      {!rows && (
        <ul class="stage-seats plain" aria-label={t("players")}>
          {others.map((seat, at) => (
            <li key={seat} class={SIDE_SEATS[others.length]?.includes(at) ? "beside" : undefined}>
              <SeatBadge scene={scene} seat={seat} />
            </li>
          ))}
        </ul>
      )}
      <div class="stage-foot">
        {table && rows && <Engine table={table} />}
        {table && <Foot scene={scene} table={table} play={play} />}
        <TeamScores scene={scene} />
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
      {(!table || dealing) && <Deal dealt={dealing} />}
    </div>
  );
}
