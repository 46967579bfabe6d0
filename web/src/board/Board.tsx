import { useEffect, useRef } from "preact/hooks";
import type { Table, TableTile } from "../api/types";
import { TileShape } from "../tiles/Tile";
import { IconButton } from "../ui/Icon";
import { useSize } from "../ui/useSize";
import "./board.css";
import { type Bounds, type Point, shows } from "./camera";
import { EndMark, type Marks } from "./EndMark";
import { type Origin, useGlide } from "./glide";
import { t } from "./strings";
import { useCamera } from "./useCamera";

/** SVG units to one of the layout's, in which a tile is 4 by 2. */
const UNIT = 50;
/** Kept free for the name at the end of a train. */
const NAME_ROOM = 7;

export interface BoardProps {
  table: Table;
  /** What a screen reader says of the picture. */
  label?: string;
  /** By seat, to label trains. */
  names?: string[];
  /** A tile that is not on the table, outlined where it would lie. */
  ghost?: TableTile;
  marks?: Marks;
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

/** The tiles on the table, fitted to the parent element, with pinch and pan. It knows no rules. */
export function Board({ table, label, names, ghost, marks, origin, onTap }: BoardProps) {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  // Layouts grow wider than tall, so an upright screen shows them with x and y swapped.
  const swapped = !table.lanes.length && size.height > size.width && innerHeight > innerWidth;
  const place = ({ x, y }: Point): Point => (swapped ? { x: y, y: x } : { x, y });
  const written = (point: Point) => `${place(point).x * UNIT},${place(point).y * UNIT}`;

  const [left, top, right, bottom] = boundsOf(table, ghost);
  const bounds: Bounds = swapped ? [top, left, bottom, right] : [left, top, right, bottom];
  const { camera, byHand, refit, handlers } = useCamera(bounds, size, onTap);

  const newest = table.tiles[table.tiles.length - 1];
  const glide = useGlide<SVGGElement>(table.tiles, origin);
  useEffect(() => {
    if (!newest || !shows(camera, place(centreOf(newest)), size)) refit();
  }, [newest?.tile]);
  useEffect(refit, [swapped]);

  function draw(tile: TableTile) {
    const angle = tile.height > tile.width !== swapped ? 90 : 0;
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
              transform={`translate(0 3) rotate(${angle})`}
            />
          )}
          <TileShape tile={[tile.first, tile.second]} angle={angle} />
        </g>
      </g>
    );
  }

  return (
    <div class="board" ref={frame}>
      <svg role="img" aria-label={label ?? t("table", { count: table.tiles.length })} {...handlers}>
        {size.width > 0 && (
          <g
            class={byHand ? undefined : "fitted"}
            style={{ transform: `translate(${camera.x}px, ${camera.y}px) scale(${camera.scale / UNIT})` }}
          >
            {table.links.map(({ kind, points }) => (
              <polyline class={`link ${kind}`} points={points.map(([x, y]) => written({ x, y })).join(" ")} />
            ))}
            {table.ends.map((end) => {
              const lane = table.lanes[end.lane ?? -1];
              return (
                <g key={end.id} transform={`translate(${written({ x: end.x + 1, y: end.y + 1 })})`}>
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
            {table.tiles.map(draw)}
            {ghost && draw(ghost)}
          </g>
        )}
      </svg>
      {byHand && <IconButton icon="fit" label={t("fit")} onClick={refit} />}
    </div>
  );
}
