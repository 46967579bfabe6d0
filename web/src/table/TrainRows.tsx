import { useEffect, useRef } from "preact/hooks";
import type { Table } from "../api/types";
import { trainName } from "../board/Board";
import { EndMark, type Marks } from "../board/EndMark";
import { type Origin, useGlide } from "../board/glide";
import { Level } from "../faces/Face";
import { useSettings } from "../shell/settings";
import { Tile, TileShape } from "../tiles/Tile";
import { Icon } from "../ui/Icon";
import { useSize } from "../ui/useSize";
import { Avatar } from "./Avatar";
import { colourOfSide, type Scene } from "./scene";
import { Bubble, Clock, Lacks, TileCount } from "./SeatBadge";
import { t } from "./strings";
import { carriagesOf, MANY, rowScale } from "./trains";
import type { Play } from "./usePlay";
import "./trains.css";

interface OwnerProps {
  scene: Scene;
  train: number | null;
  marked: boolean;
}

/** The plate at the head of a row. It holds all that is known of the seat, so nothing covers a tile. */
function Owner({ scene, train, marked }: OwnerProps) {
  const { players, secondsLeft } = scene;
  const owner = players[train ?? -1];
  return (
    <div class="train-owner" data-seat={train}>
      {owner && <Avatar player={owner} />}
      <b>{owner?.name ?? trainName(null)}</b>
      {(marked || train === null) && (
        <span class="train-marker" role="img" aria-label={t("marked")} title={t("marked")}>
          <Icon name="flag" />
        </span>
      )}
      {owner && (
        <span class="seat-facts">
          <TileCount count={owner.count ?? 0} />
          {scene.turn === train && secondsLeft != null ? (
            <Clock seconds={secondsLeft} />
          ) : (
            <span>
              {owner.away ? t("away") : owner.total !== undefined && t("points", { count: owner.total })}
            </span>
          )}
          {owner.kind === "bot" && owner.bot && <Level bot={owner.bot} />}
          <Lacks numbers={owner.lacks ?? []} />
        </span>
      )}
      {train !== null && <Bubble scene={scene} seat={train} />}
      {train !== null && train !== scene.viewer && scene.beside?.(train)}
    </div>
  );
}

interface TrainRowsProps {
  scene: Scene;
  table: Table;
  play?: Play;
  marks: Marks;
  origin: Origin;
  slam: boolean;
}

/**
 * Trains as one row each, with the owner beside it. Where a train is too long, its start slides out
 * of sight. While a tile waits for its train, each row that it fits is a button.
 */
export function TrainRows({ scene, table, play, marks, origin, slam }: TrainRowsProps) {
  const { players, turn, own, viewer } = scene;
  const frame = useRef<HTMLUListElement>(null);
  const size = useSize(frame);
  const { large } = useSettings();
  const glide = useGlide<SVGGElement>(table.tiles, origin, slam);
  const longest = Math.max(...players.map(({ name }) => name.length));
  const { label, half, sideways } = rowScale(size, table.lanes.length, longest, large);
  /** In SVG units, 100 to half a tile. */
  const width = Math.max(100, ((size.width - label) / half) * 100);
  const rows = carriagesOf(table, width, sideways);
  const newest = table.tiles[table.tiles.length - 1];
  // Where the rows must scroll, they follow the play.
  useEffect(() => {
    const focus = frame.current?.querySelector(".offered, .fits") ?? glide.current;
    focus?.closest("li")?.scrollIntoView({ block: "nearest" });
  }, [turn, newest?.tile, Object.keys(marks).join()]);

  return (
    <ul
      class={`trains plain ${sideways ? "airy" : ""} ${table.lanes.length > MANY ? "many" : ""}`}
      ref={frame}
      tabIndex={0}
      aria-label={scene.endsText}
      style={{ "--label": `${label}px`, "--half": `${half}px` }}
      onClick={(event) => play?.tapTable({ x: event.clientX, y: event.clientY })}
    >
      {table.lanes.map(({ train, marked }, lane) => {
        const { carriages = [], start = 0, end: tail = 0 } = rows[lane] ?? {};
        const end = table.ends.find((end) => end.lane === lane);
        const onTurn = train !== null && turn === train;
        const looks = [
          onTurn && "on-turn",
          train === viewer && own.includes(viewer) && "mine",
          marks[end?.id ?? ""],
        ];
        const choice = play?.choices.find(({ placements }) => placements.some((at) => at.end === end?.id));
        return (
          <li
            class={looks
              .filter(Boolean)
              .map((look) => `row-${look}`)
              .join(" ")}
            style={train === null ? undefined : colourOfSide(players[train]?.side)}
            data-train={end?.id ?? "closed"}
          >
            <Owner scene={scene} train={train} marked={marked} />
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
                  play?.make(choice.placements.find((at) => at.end === end?.id)?.move ?? choice.move);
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
