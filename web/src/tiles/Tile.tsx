import { useSettings } from "../shell/settings";
import { pipPath, pipWidth } from "./pips";
import "./tiles.css";

export type Halves = readonly [number, number];

/** The halves of "9-4", or of a move such as "9-4@2-9". */
export function halves(tile: string): Halves {
  const [first = 0, second = 0] = tile.split(/\D/).map(Number);
  return [first, second];
}

/** The light that falls on every tile. Draw it once in a page; without it tiles are merely flat. */
export function TileLight() {
  return (
    <svg class="sr-only" aria-hidden="true">
      <linearGradient id="tile-sheen" x2="0.35" y2="1">
        <stop stop-color="#fff" stop-opacity="0.75" />
        <stop offset="0.45" stop-color="#fff" stop-opacity="0" />
        <stop offset="1" stop-color="#8a6a2a" stop-opacity="0.16" />
      </linearGradient>
      <linearGradient id="tile-bevel" x2="0.1" y2="1">
        <stop stop-color="#fff" />
        <stop offset="0.7" stop-color="#fff" stop-opacity="0.3" />
        <stop offset="1" stop-color="#7a6232" stop-opacity="0.3" />
      </linearGradient>
    </svg>
  );
}

function Half({ number, at, upright }: { number: number; at: number; upright: boolean }) {
  const pips = {
    d: pipPath(number),
    "stroke-width": pipWidth(number),
    transform: upright ? "rotate(90)" : undefined,
  };
  return (
    <g class={`n${number}`} transform={upright ? `translate(0 ${at})` : `translate(${at})`}>
      {useSettings().numerals ? (
        <text class="numeral" y={number > 9 ? 23 : 29} font-size={number > 9 ? 66 : 82}>
          {number}
        </text>
      ) : (
        <>
          <g transform="translate(0 -1.6)">
            <path class="pip-rims" {...pips} />
          </g>
          <path class="pips" {...pips} />
        </>
      )}
    </g>
  );
}

/** How much of a tile's side shows below its face. */
const THICKNESS = 9;

function outline(width: number, height: number, inset = 0) {
  const [across, down] = [width - 2 * inset, height - 2 * inset];
  return { x: -across / 2, y: -down / 2, width: across, height: down, rx: 13 - inset };
}

/**
 * A tile inside an SVG, round the origin: 200 by 100 with the first half to the left or, at an
 * `angle` of 90, upright with the first half on top. Without `tile` it lies face down.
 */
export function TileShape({ tile, angle = 0 }: { tile?: Halves; angle?: number }) {
  const upright = angle === 90;
  const [width, height] = upright ? [96, 197] : [196, 98];
  const face = height - THICKNESS;
  const reach = upright ? 47.5 : 49;
  const seam = upright ? "M-38 0h76" : "M0-36v72";
  const double = !!tile && tile[0] === tile[1];
  return (
    <g class={double ? "double" : undefined}>
      <rect class="tile-edge" {...outline(width, height)} />
      <g transform={`translate(0 ${-THICKNESS / 2})`}>
        <rect class={tile ? "tile-face" : "tile-face tile-back"} {...outline(width, face)} />
        <rect class="tile-sheen" {...outline(width, face, 2.5)} />
        {tile ? (
          <>
            <path class="tile-seam-light" d={seam} transform="translate(2 2)" />
            <path class="tile-seam" d={seam} />
            <Half number={tile[0]} at={-reach} upright={upright} />
            <Half number={tile[1]} at={reach} upright={upright} />
            <circle class="tile-pin" r={double ? 7.5 : 4.5} />
          </>
        ) : (
          <>
            <rect class="tile-inlay" {...outline(width - 26, face - 26, 4)} />
            <path class="tile-emblem" d="M0-20 14 0 0 20-14 0z" />
          </>
        )}
      </g>
    </g>
  );
}

/** A tile by itself, named "9-4" to a screen reader. The CSS variable `--half` sets its size. */
export function Tile({ tile, upright }: { tile?: string; upright?: boolean }) {
  return (
    <svg
      class={upright ? "tile upright" : "tile"}
      viewBox={upright ? "-50 -100 100 200" : "-100 -50 200 100"}
      role="img"
      aria-label={tile}
      aria-hidden={!tile}
    >
      <TileShape tile={tile ? halves(tile) : undefined} angle={upright ? 90 : 0} />
    </svg>
  );
}

/** A tile that starts face down and turns over. Those of a row turn one after another, by `place`. */
export function TurningTile({ tile, place, upright }: { tile: string; place: number; upright?: boolean }) {
  return (
    <span class="turning" style={{ "--place": place }}>
      <Tile upright={upright} />
      <Tile tile={tile} upright={upright} />
    </span>
  );
}

/** A number in its colour, as on the tiles. */
export function NumberChip({ number }: { number: number }) {
  return <span class={`number-chip n${number}`}>{number}</span>;
}
