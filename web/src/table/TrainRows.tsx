import { useEffect, useRef } from "preact/hooks";
import type { State, Table } from "../api/types";
import { trainName } from "../board/Board";
import type { Point } from "../board/camera";
import { EndMark, type Marks } from "../board/EndMark";
import { type Origin, useGlide } from "../board/glide";
import { colourOf } from "../room/people";
import { t as roomText } from "../room/strings";
import { Tile, TileShape } from "../tiles/Tile";
import { Icon } from "../ui/Icon";
import { useSize } from "../ui/useSize";
import { Bubble, Clock, Lacks, TileCount } from "./SeatBadge";
import { t } from "./strings";

interface TrainRowsProps {
  state: State;
  table: Table;
  marks: Marks;
  origin: Origin;
  onTap: (at: Point) => void;
}

/** In pixels. Under the smallest, twelve pips cannot be told from eleven, so the rows scroll instead. */
const HALF = { smallest: 27, largest: 48 };
const LABEL_WIDTH = { narrow: 104, wide: 170, widest: 220 };

/**
 * Trains as one row each, with the owner beside it. Where a train is too long, its start slides out
 * of sight, and doubles lie in line, so that nine trains stay readable on a phone.
 */
export function TrainRows({ state, table, marks, origin, onTap }: TrainRowsProps) {
  const { room, you, seconds_left } = state;
  const frame = useRef<HTMLUListElement>(null);
  const size = useSize(frame);
  const glide = useGlide<SVGGElement>(table.tiles, origin);
  const half = Math.max(
    HALF.smallest,
    Math.min(HALF.largest, size.width / 10, (size.height - 14) / table.lanes.length / 1.2 - 1),
  );
  const label = LABEL_WIDTH[size.width > 700 ? "widest" : size.width > 600 ? "wide" : "narrow"];
  /** In SVG units, 100 to half a tile. */
  const width = Math.max(100, ((size.width - label - 6) / half) * 100);
  const newest = table.tiles[table.tiles.length - 1];
  // Where the rows must scroll, they follow the play.
  useEffect(() => {
    const focus = frame.current?.querySelector(".offered, .fits") ?? glide.current;
    focus?.closest("li")?.scrollIntoView({ block: "nearest" });
  }, [room.step, Object.keys(marks).join()]);
  const names = room.seats.map(({ name }) => name);

  return (
    <ul
      class="trains plain"
      ref={frame}
      tabIndex={0}
      aria-label={room.round?.ends_text}
      style={{ "--label": `${label}px`, "--half": `${half}px` }}
      onClick={(event) => onTap({ x: event.clientX, y: event.clientY })}
    >
      {table.lanes.map(({ train, marked }, lane) => {
        const tiles = table.tiles.filter((tile) => tile.lane === lane);
        const end = table.ends.find((end) => end.lane === lane);
        const start = Math.min(6, width - tiles.length * 200 - 116);
        const onTurn = train !== null && room.phase === "playing" && room.round?.turn === train;
        const owner = room.seats[train ?? -1];
        const looks = [onTurn && "on-turn", train !== null && train === you.seat && "mine"];
        return (
          <li
            class={looks.filter(Boolean).join(" ")}
            style={train === null ? undefined : colourOf(room, train)}
          >
            <div class="train-owner" data-seat={train}>
              <b>{trainName(train, names)}</b>
              {(marked || train === null) && (
                <span class="train-marker" role="img" aria-label={t("marked")} title={t("marked")}>
                  <Icon name="flag" />
                </span>
              )}
              {train !== null && (
                <span class="seat-facts">
                  <TileCount count={room.round?.counts[train] ?? 0} />
                  {onTurn && seconds_left !== null ? (
                    <Clock seconds={seconds_left} />
                  ) : owner?.kind === "person" && !owner.present ? (
                    roomText("away")
                  ) : (
                    t("points", { count: room.totals[train] ?? 0 })
                  )}
                </span>
              )}
              {train !== null && <Bubble state={state} seat={train} />}
            </div>
            <svg
              class={start < 0 ? "cut" : undefined}
              viewBox={`0 -58 ${width} 120`}
              role="img"
              aria-label={end?.label ?? ""}
            >
              {tiles.map((tile, at) => (
                <g key={tile.tile} transform={`translate(${start + at * 200 + 100})`} data-laid={tile.tile}>
                  <g ref={tile === newest ? glide : undefined}>
                    {tile === newest && (
                      <rect class="halo" x={-106} y={-57} width={212} height={118} rx={20} />
                    )}
                    <TileShape tile={[tile.first, tile.second]} />
                  </g>
                </g>
              ))}
              {end && (
                <g key={end.id} transform={`translate(${start + tiles.length * 200 + 58} 2) scale(1.15)`}>
                  <EndMark end={end} marks={marks} />
                </g>
              )}
            </svg>
            <Lacks numbers={room.round?.lacks[train ?? -1] ?? []} />
          </li>
        );
      })}
    </ul>
  );
}

/** The double that every train starts from, which the rows leave out. */
export function Engine({ table }: { table: Table }) {
  const centre = table.tiles.find((tile) => tile.lane === null);
  return centre ? <Tile tile={centre.tile} /> : null;
}
