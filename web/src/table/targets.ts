import type { LegalMove, Table } from "../api/types";
import { distance, middleOf, type Point } from "../board/camera";
import type { Marks } from "../board/EndMark";

/** How near, in pixels, a finger on bare felt must come to an end to mean it. */
const REACH = 70;

export function movesWith(legal: LegalMove[], tile: string | null): LegalMove[] {
  return legal.filter((move) => tile !== null && move.tile === tile);
}

/** The moves that lay a tile at an end: two if it may lie either way round there, as a matador may. */
export function movesAt(moves: LegalMove[], end: string | undefined): string[] {
  return moves.flatMap(({ placements }) => placements.filter((at) => at.end === end).map(({ move }) => move));
}

/** Of these ends, the one whose mark is drawn nearest to a point, within `reach` pixels. */
function nearest(ends: string[], at: Point, reach = Infinity): string | undefined {
  return [...document.querySelectorAll("[data-end]")]
    .map((mark) => ({ end: mark.getAttribute("data-end") ?? "", away: distance(at, middleOf(mark)) }))
    .filter(({ end, away }) => ends.includes(end) && away <= reach)
    .sort((a, b) => a.away - b.away)[0]?.end;
}

/**
 * The end that a finger means: the train whose row it is on, the mark that it is on, or an end of
 * the tile that it is on. That holds even where the moves cannot be made, so that a tile never goes
 * anywhere else instead. Only on bare felt does the nearest end that fits count.
 */
export function endAt(at: Point, table: Table, moves: LegalMove[]): string | undefined {
  const under = document.elementsFromPoint(at.x, at.y);
  const touched = (name: string) =>
    under.map((element) => element.closest(`[${name}]`)?.getAttribute(name)).find((value) => value);
  const named = touched("data-train") ?? touched("data-end");
  if (named) return named;
  const fits = (end: string) => movesAt(moves, end).length > 0;
  const onTile = table.ends.filter(({ tile }) => tile === touched("data-laid")).map(({ id }) => id);
  if (onTile.length) return nearest(onTile.filter(fits), at) ?? onTile[0];
  if (document.querySelector("[data-train]")) return undefined;
  return nearest(table.ends.map(({ id }) => id).filter(fits), at, REACH);
}

export function marksFor(moves: LegalMove[], mark: Marks[string]): Marks {
  return Object.fromEntries(moves.flatMap((move) => move.placements).map(({ end }) => [end, mark]));
}
