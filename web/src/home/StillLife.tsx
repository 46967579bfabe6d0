import { type Halves, TileShape } from "../tiles/Tile";

/** A few tiles of a round of Block, forking at the 9-9: halves, middle and angle. */
const STILL_LIFE: [Halves, number, number, number][] = [
  [[1, 6], -350, 0, 0],
  [[6, 9], -150, 0, 0],
  [[9, 9], 0, 0, 90],
  [[9, 3], 50, -150, 0],
  [[9, 5], 50, 150, 0],
  [[3, 7], 250, -150, 0],
  [[5, 2], 250, 150, 0],
];

export function StillLife() {
  return (
    <svg viewBox="-480 -270 880 540" aria-hidden="true">
      <g transform="rotate(-8)">
        {STILL_LIFE.map(([tile, x, y, angle], at) => (
          <g transform={`translate(${x} ${y})`}>
            <g class="home-tile" style={{ animationDelay: `${at * 70}ms` }}>
              <TileShape tile={tile} angle={angle} />
            </g>
          </g>
        ))}
      </g>
    </svg>
  );
}
