import { useEffect, useRef } from "preact/hooks";
import type { Table, TableTile } from "../api/types";
import { useSettings } from "../shell/settings";
import { TileShape } from "../tiles/Tile";
import { IconButton } from "../ui/Icon";
import { useSize } from "../ui/useSize";
import "./board.css";
import { type Bounds, type Point, shows, type Size } from "./camera";
import { EndMark, type Marks } from "./EndMark";
import { type Origin, useGlide } from "./glide";
import { t } from "./strings";
import { useCamera } from "./useCamera";

/** SVG units to one of the layout's, in which a tile is 4 by 2. */
const UNIT = 50;
/** Kept free for the name at the end of a train. */
const NAME_ROOM = 7;

/** An end's mark is never smaller than it is at this many pixels to a unit of the layout. */
const READABLE_SCALE = { usual: 13, large: 21 };

export interface BoardProps {
  table: Table;
  /** What a screen reader says of the picture. */
  label?: string;
  /** By seat, to label trains. */
  names?: string[];
  /** A tile that is not on the table, outlined where it would lie. */
  ghost?: TableTile;
  marks?: Marks;
  /** Parts of the picture, in pixels, that something else covers. */
  obstacles?: Bounds[];
  /** The newest tile ends the round, and comes down with a bang. */
  slam?: boolean;
  origin?: Origin;
  onTap?: (at: Point) => void;
}

export function trainName(train: number | null, names: string[] = []): string {
  return train === null ? t("mexican") : (names[train] ?? "");
}

const centreOf = ({ x, y, width, height }: TableTile) => ({ x: x + width / 2, y: y + height / 2 });

function boundsOf(table: Table, ghost?: TableTile): Bounds {
  const boxes = [table.box, ghost ?? table.box];
  return [
    Math.min(...boxes.map((box) => box.x)),
    Math.min(...boxes.map((box) => box.y)),
    Math.max(...boxes.map((box) => box.x + box.width)) + (table.lanes.length ? NAME_ROOM : 0),
    Math.max(...boxes.map((box) => box.y + box.height)),
  ];
}

/**
 * Layouts grow wider than tall, so an upright screen shows them with x and y swapped. The answer is
 * slow to change back, lest the table flip when the hand grows a row.
 */
function useUpright({ width, height: whole }: Size, obstacles: Bounds[]): boolean {
  const upright = useRef(false);
  const height = obstacles.length ? 0.78 * whole : whole;
  upright.current = innerHeight > innerWidth && height > width * (upright.current ? 0.62 : 1.05);
  return upright.current;
}

/** The tiles on the table, fitted to the parent element, with pinch and pan. It knows no rules. */
export function Board({
  table,
  label,
  names,
  ghost,
  marks,
  obstacles = [],
  slam,
  origin,
  onTap,
}: BoardProps) {
  const { large } = useSettings();
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const swapped = useUpright(size, obstacles) && !table.lanes.length;
  const place = ({ x, y }: Point): Point => (swapped ? { x: y, y: x } : { x, y });
  const written = (point: Point) => `${place(point).x * UNIT},${place(point).y * UNIT}`;

  const turned = ([left, top, right, bottom]: Bounds): Bounds =>
    swapped ? [top, left, bottom, right] : [left, top, right, bottom];
  const bounds = turned(boundsOf(table, ghost));
  const boxes = [...table.tiles, ...table.ends.map(({ x, y }) => ({ x, y, width: 2, height: 2 }))];
  const pieces =
    boxes.length && !table.lanes.length
      ? boxes.map(({ x, y, width, height }) => turned([x, y, x + width, y + height]))
      : [bounds];
  const scene = { bounds, pieces, obstacles, margin: large ? 18 : size.width > 600 ? 10 : 7 };
  const { camera, byHand, refit, handlers } = useCamera(scene, size, onTap);

  // On a crowded table the ends grow, away from their tiles, so that their numbers can be read.
  const markSize = Math.max(1, READABLE_SCALE[large ? "large" : "usual"] / Math.max(3, camera.scale));
  const outwards = 0.8 * (markSize - 1);

  const newest = table.tiles[table.tiles.length - 1];
  const glide = useGlide<SVGGElement>(table.tiles, origin, slam);
  useEffect(() => {
    if (!newest || !shows(camera, place(centreOf(newest)), size)) refit();
  }, [newest?.tile]);
  useEffect(refit, [swapped]);

  const angleOf = (tile: TableTile) => (tile.height > tile.width !== swapped ? 90 : 0);

  function draw(tile: TableTile) {
    const angle = angleOf(tile);
    const look = tile === ghost ? "ghost" : tile === newest ? "newest" : undefined;
    return (
      <g
        key={tile.tile + (tile === ghost)}
        transform={`translate(${written(centreOf(tile))})`}
        class={look}
        data-laid={tile.tile}
      >
        <g ref={tile === newest ? glide : undefined}>
          {look && (
            <rect
              class="halo"
              x={-107}
              y={-57}
              width={214}
              height={114}
              rx={21}
              transform={`rotate(${angle})`}
            />
          )}
          <TileShape tile={[tile.first, tile.second]} angle={angle} />
        </g>
      </g>
    );
  }

  return (
    <div class={slam ? "board slammed" : "board"} ref={frame}>
      <svg role="img" aria-label={label ?? t("table", { count: table.tiles.length })} {...handlers}>
        {size.width > 0 && (
          <g
            class={byHand ? undefined : "fitted"}
            style={{ transform: `translate(${camera.x}px, ${camera.y}px) scale(${camera.scale / UNIT})` }}
          >
            {table.links.map(({ kind, points }) => (
              <polyline class={`link ${kind}`} points={points.map(([x, y]) => written({ x, y })).join(" ")} />
            ))}
            {!newest && <rect class="lead-place" x={-98} y={-48} width={196} height={96} rx={14} />}
            <g class="shadows" transform="translate(2 9)">
              {table.tiles.slice(0, -1).map((tile) => (
                <rect
                  x={-102}
                  y={-52}
                  width={204}
                  height={104}
                  rx={20}
                  transform={`translate(${written(centreOf(tile))}) rotate(${angleOf(tile)})`}
                />
              ))}
            </g>
            {table.tiles.map(draw)}
            {ghost && draw(ghost)}
            {table.ends.map((end) => {
              const lane = table.lanes[end.lane ?? -1];
              return (
                <g
                  key={end.id}
                  transform={`translate(${written({ x: end.x + 1 + end.dx * outwards, y: end.y + 1 + end.dy * outwards })}) scale(${markSize})`}
                >
                  <EndMark end={end} marks={marks} />
                  {lane && (
                    <text class="train-name" x={60} y={19}>
                      {lane.marked && <tspan>⚑ </tspan>}
                      {trainName(lane.train, names)}
                    </text>
                  )}
                </g>
              );
            })}
          </g>
        )}
      </svg>
      {byHand && <IconButton icon="fit" label={t("fit")} onClick={refit} />}
    </div>
  );
}
