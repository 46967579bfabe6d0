/** The measures of the trains' rows. */
import type { Table, TableTile } from "../api/types";
import type { Size } from "../board/camera";

/** In pixels. Under the smallest, twelve pips cannot be told from eleven, so the rows scroll instead. */
const HALF = { smallest: 27, large: 38, largest: 72 };
/** A row's height in halves: with its doubles across it, reaching into the gaps, and with them in line. */
const PITCH = { sideways: 1.6, inLine: 1.16 };
/** In SVG units, 100 to half a tile: what the end's mark takes. */
const MARK = 116;
/** How far a double slips aside to make way for one in the next row. */
const GIVE = 21;

/** With more rows than this, the plates are kept low. */
export const MANY = 6;

/** The width of the owners' plates and of half a tile, in pixels, and whether doubles have room to lie across. */
export function rowScale({ width, height }: Size, rows: number, longestName: number, large: boolean) {
  const wide = width > 640;
  const letter = large ? 12 : wide ? 8.6 : 6.7;
  const wanted = Math.max(
    wide ? (large ? 300 : 260) : large ? 150 : 116,
    longestName * letter + (wide ? 100 : rows > MANY ? 38 : 70),
  );
  const label = Math.min(wanted, width * (large ? 0.52 : 0.45));
  const pitch = height / (rows + 0.25);
  const smallest = large ? HALF.large : HALF.smallest;
  const sideways = pitch / PITCH.sideways >= smallest;
  const fitting = pitch / PITCH[sideways ? "sideways" : "inLine"];
  return {
    label,
    sideways,
    half: Math.max(smallest, Math.min(HALF.largest, (width - label) / 6.6, fitting)),
  };
}

export interface Carriage {
  tile: TableTile;
  /** Of its middle. */
  x: number;
  y: number;
  across: boolean;
}

/** Where each row's tiles lie when it is `width` SVG units wide. A long train starts left of 0. */
export function carriagesOf(table: Table, width: number, sideways: boolean) {
  const rows = table.lanes.map((_, lane) => {
    let end = 0;
    const carriages = table.tiles
      .filter((tile) => tile.lane === lane)
      .map((tile): Carriage => {
        const across = sideways && tile.first === tile.second;
        const length = across ? 100 : 200;
        end += length;
        return { tile, x: end - length / 2, y: 0, across };
      });
    const start = Math.min(6, width - end - MARK);
    for (const carriage of carriages) carriage.x += start;
    return { carriages, start, end: end + start };
  });
  const doubles = rows.map(({ carriages }) => carriages.filter(({ across }) => across));
  for (const [lane, here] of doubles.entries()) {
    for (const double of here) {
      for (const below of doubles[lane + 1] ?? []) {
        if (Math.abs(below.x - double.x) >= 100) continue;
        double.y -= GIVE;
        below.y += GIVE;
      }
    }
  }
  return rows;
}
