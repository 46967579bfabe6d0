import type { LegalMove } from "../api/types";
import { distance, middleOf, type Point } from "../board/camera";
import type { Marks } from "../board/EndMark";

/** How near, in pixels, a finger must come to an end to mean it. */
export const REACH = 70;

export interface Target {
  end: string;
  /** More than one if the tile may lie either way round there, as a matador may. */
  moves: string[];
  distance: number;
}

export function movesWith(legal: LegalMove[], tile: string | null): LegalMove[] {
  return legal.filter((move) => tile !== null && move.tile === tile);
}

/** The end, among those where these moves may be made, that is drawn nearest to a point on the screen. */
export function nearestTarget(moves: LegalMove[], at: Point): Target | undefined {
  const placements = moves.flatMap((move) => move.placements);
  return [...document.querySelectorAll("[data-end]")]
    .map((element) => {
      const end = element.getAttribute("data-end") ?? "";
      const here = placements.filter((placement) => placement.end === end);
      return { end, moves: here.map(({ move }) => move), distance: distance(at, middleOf(element)) };
    })
    .filter((target) => target.moves.length > 0)
    .sort((a, b) => a.distance - b.distance)[0];
}

export function marksFor(moves: LegalMove[], mark: Marks[string]): Marks {
  return Object.fromEntries(moves.flatMap((move) => move.placements).map(({ end }) => [end, mark]));
}
