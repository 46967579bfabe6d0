type Point = readonly [x: number, y: number];

/** The places on a three-by-three grid, in reading order, that 0 to 9 fill. */
const DICE = ["", "4", "26", "246", "0268", "02468", "012678", "0124678", "01235678", "012345678"];

/** From ten up, pips stand in rows along the tile. */
const ROWS = ["424", "434", "444", "535", "545", "555", "4444", "", "5445"];

function spread(count: number, reach: number): number[] {
  return Array.from({ length: count }, (_, at) => (count > 1 ? ((2 * at) / (count - 1) - 1) * reach : 0));
}

/** Where a number's pips lie on a half that is 100 wide, from its centre. */
export function pipPlaces(number: number): Point[] {
  const dice = DICE[number];
  if (dice !== undefined)
    return [...dice].map((at) => [((+at % 3) - 1) * 26, (Math.floor(+at / 3) - 1) * 26]);
  if (number === 17) return [...pipPlaces(16), [0, 0]];
  const rows = [...(ROWS[number - 10] ?? "")].map(Number);
  const reach = number > 12 ? 33 : 30;
  return spread(rows.length, rows.length > 3 ? 33 : 26).flatMap((y, row) =>
    spread(rows[row] ?? 0, reach).map((x): Point => [x, y]),
  );
}

export function pipWidth(number: number): number {
  return number < 7 ? 21 : number < 10 ? 20 : number < 13 ? 17 : 14;
}

/** The pips as one path of round dots. */
export function pipPath(number: number): string {
  return pipPlaces(number)
    .map(([x, y]) => `M${x} ${y}h.01`)
    .join("");
}
