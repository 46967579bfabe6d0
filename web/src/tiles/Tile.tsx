import { useSettings } from "../shell/settings";
import { pipPath, pipWidth } from "./pips";
import "./tiles.css";

export type Halves = readonly [number, number];

/** The halves of "9-4", or of a move such as "9-4@2-9". */
export function halves(tile: string): Halves {
  const [first = 0, second = 0] = tile.split(/\D/).map(Number);
  return [first, second];
}

function Half({ number, x, angle }: { number: number; x: number; angle: number }) {
  return (
    <g class={`n${number}`} transform={`translate(${x})`}>
      {useSettings().numerals ? (
        <text
          class="numeral"
          y={number > 9 ? 23 : 29}
          font-size={number > 9 ? 66 : 82}
          transform={`rotate(${-angle})`}
        >
          {number}
        </text>
      ) : (
        <path class="pips" d={pipPath(number)} stroke-width={pipWidth(number)} />
      )}
    </g>
  );
}

/**
 * A tile inside an SVG: 200 by 100 round the origin, the first half to the left, then turned
 * clockwise by `angle` degrees. Its edge shows below it and its numerals stay upright at any angle.
 * Without `tile` it lies face down.
 */
export function TileShape({ tile, angle = 0 }: { tile?: Halves; angle?: number }) {
  const outline = { x: -98, y: -48, width: 196, height: 96, rx: 14 };
  return (
    <>
      <rect class="tile-edge" {...outline} transform={`translate(0 6) rotate(${angle})`} />
      <g transform={`rotate(${angle})`}>
        <rect class={tile ? "tile-face" : "tile-face tile-back"} {...outline} />
        {tile && (
          <>
            <path class="tile-bar" d="M0-36v72" />
            <Half number={tile[0]} x={-49} angle={angle} />
            <Half number={tile[1]} x={49} angle={angle} />
          </>
        )}
        <circle class="tile-pin" r={tile ? 4.5 : 9} />
      </g>
    </>
  );
}

/** A tile by itself, named "9-4" to a screen reader. The CSS variable `--half` sets its size. */
export function Tile({ tile, upright }: { tile?: string; upright?: boolean }) {
  return (
    <svg
      class={upright ? "tile upright" : "tile"}
      viewBox={upright ? "-50 -100 100 206" : "-100 -50 200 106"}
      role="img"
      aria-label={tile}
      aria-hidden={!tile}
    >
      <TileShape tile={tile ? halves(tile) : undefined} angle={upright ? 90 : 0} />
    </svg>
  );
}

/** A number in its colour, as on the tiles. */
export function NumberChip({ number }: { number: number }) {
  return <span class={`number-chip n${number}`}>{number}</span>;
}
