import { useLayoutEffect, useRef } from "preact/hooks";
import type { TableTile } from "../api/types";
import { middleOf, type Point } from "./camera";

export const EASING = "cubic-bezier(.2,.7,.3,1)";

/** Whether the system asks for reduced motion. */
export function keepsStill(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Where on the screen a tile that has just been laid comes from. */
export type Origin = (tile: TableTile) => Point | undefined;

/** A ref for the newest tile's element, which then glides in whenever one tile is added. */
export function useGlide<E extends Element>(tiles: TableTile[], origin?: Origin) {
  const ref = useRef<E>(null);
  const before = useRef(tiles.length);
  useLayoutEffect(() => {
    const [element, newest] = [ref.current, tiles[tiles.length - 1]];
    const added = tiles.length > before.current;
    before.current = tiles.length;
    if (!element || !newest || !added || keepsStill()) return;
    const to = middleOf(element);
    const from = origin?.(newest) ?? { x: to.x, y: to.y - 30 };
    const scale = element instanceof SVGGraphicsElement ? (element.getScreenCTM()?.a ?? 1) : 1;
    const away = `translate(${(from.x - to.x) / scale}px, ${(from.y - to.y) / scale}px)`;
    element.animate(
      [
        { transform: `${away} rotate(-14deg) scale(1.2)`, opacity: 0 },
        { opacity: 1, offset: 0.2 },
        { transform: "none" },
      ],
      { duration: 480, easing: EASING },
    );
  }, [tiles.length]);
  return ref;
}
