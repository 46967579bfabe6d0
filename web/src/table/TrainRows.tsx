import { useEffect, useRef } from "preact/hooks";
import type { Table } from "../api/types";
import { trainName } from "../board/Board";
import { EndMark, type Marks } from "../board/EndMark";
import { type Origin, useGlide } from "../board/glide";
import { Level } from "../faces/Face";
import { Avatar } from "./Avatar";
import { colourOf } from "../room/people";
import { t as roomText } from "../room/strings";
import type { Session } from "../room/useSession";
import { useSettings } from "../shell/settings";
import { Said } from "../talk/Talk";
import { Tile, TileShape } from "../tiles/Tile";
import { Icon } from "../ui/Icon";
import { useSize } from "../ui/useSize";
import { Bubble, Clock, Lacks, TileCount } from "./SeatBadge";
import { t } from "../play/strings";
import { carriagesOf, MANY, rowScale } from "./trains";
import type { Play } from "./usePlay";

interface OwnerProps {
  state: Session;
  train: number | null;
  marked: boolean;
}

/** The plate at the head of a row. It holds all that is known of the seat, so nothing covers a tile. */
function Owner({ state, train, marked }: OwnerProps) {
  const { room, seconds_left } = state;
  const owner = room.seats[train ?? -1];
  const onTurn = room.phase === "playing" && room.round?.turn === train;
  return (
    <div class="train-owner" data-seat={train}>
      {train !== null && <Avatar room={room} seat={train} />}
      <b>
        {trainName(
          train,
          room.seats.map(({ name }) => name),
        )}
      </b>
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
          ) : (
            <span>{owner?.present ? t("points", { count: room.totals[train] ?? 0 }) : roomText("away")}</span>
          )}
          {owner?.kind === "bot" && owner.bot && <Level bot={owner.bot} />}
          <Lacks numbers={room.round?.lacks[train] ?? []} />
        </span>
      )}
      {train !== null && <Bubble state={state} seat={train} />}
      {train !== null && train !== state.you.seat && <Said session={state} seat={train} />}
    </div>
  );
}

interface TrainRowsProps {
  state: Session;
  table: Table;
  play: Play;
  marks: Marks;
  origin: Origin;
  slam: boolean;
}

/**
 * Trains as one row each, with the owner beside it. Where a train is too long, its start slides out
 * of sight. While a tile waits for its train, each row that it fits is a button.
 */
export function TrainRows({ state, table, play, marks, origin, slam }: TrainRowsProps) {
  const { room, you } = state;
  const frame = useRef<HTMLUListElement>(null);
  const size = useSize(frame);
  const { large } = useSettings();
  const glide = useGlide<SVGGElement>(table.tiles, origin, slam);
  const longest = Math.max(...room.seats.map(({ name }) => name.length));
  const { label, half, sideways } = rowScale(size, table.lanes.length, longest, large);
  /** In SVG units, 100 to half a tile. */
  const width = Math.max(100, ((size.width - label) / half) * 100);
  const rows = carriagesOf(table, width, sideways);
  const newest = table.tiles[table.tiles.length - 1];
  // Where the rows must scroll, they follow the play.
  useEffect(() => {
    const focus = frame.current?.querySelector(".offered, .fits") ?? glide.current;
    focus?.closest("li")?.scrollIntoView({ block: "nearest" });
  }, [room.step, Object.keys(marks).join()]);

  return (
    <ul
      class={`trains plain ${sideways ? "airy" : ""} ${table.lanes.length > MANY ? "many" : ""}`}
      ref={frame}
      tabIndex={0}
      aria-label={room.round?.ends_text}
      style={{ "--label": `${label}px`, "--half": `${half}px` }}
      onClick={(event) => play.tapTable({ x: event.clientX, y: event.clientY })}
    >
      {table.lanes.map(({ train, marked }, lane) => {
        const { carriages = [], start = 0, end: tail = 0 } = rows[lane] ?? {};
        const end = table.ends.find((end) => end.lane === lane);
        const onTurn = train !== null && room.phase === "playing" && room.round?.turn === train;
        const looks = [
          onTurn && "on-turn",
          train !== null && train === you.seat && "mine",
          marks[end?.id ?? ""],
        ];
        const choice = play.choices.find(({ placements }) => placements.some((at) => at.end === end?.id));
        return (
          <li
            class={looks
              .filter(Boolean)
              .map((look) => `row-${look}`)
              .join(" ")}
            style={train === null ? undefined : colourOf(room, train)}
            data-train={end?.id ?? "closed"}
          >
            <Owner state={state} train={train} marked={marked} />
            <svg
              class={start < 0 ? "cut" : undefined}
              viewBox={`0 -130 ${width} 260`}
              role="img"
              aria-label={end?.label ?? t("closed")}
            >
              {carriages.map(({ tile, x, y, across }) => (
                <g key={tile.tile} transform={`translate(${x} ${y})`} data-laid={tile.tile}>
                  <g ref={tile === newest ? glide : undefined}>
                    {tile === newest && (
                      <rect
                        class="halo"
                        x={-105}
                        y={-56}
                        width={210}
                        height={112}
                        rx={20}
                        transform={across ? "rotate(90)" : undefined}
                      />
                    )}
                    <TileShape tile={[tile.first, tile.second]} angle={across ? 90 : 0} />
                  </g>
                </g>
              ))}
              {end && (
                <g key={end.id} transform={`translate(${tail + 56}) scale(1.15)`}>
                  <EndMark end={end} marks={marks} />
                </g>
              )}
            </svg>
            {choice && (
              <button
                type="button"
                class="train-choice"
                aria-label={choice.label}
                onClick={(event) => {
                  event.stopPropagation();
                  play.make(choice.placements.find((at) => at.end === end?.id)?.move ?? choice.move);
                }}
              />
            )}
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
