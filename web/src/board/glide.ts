import { useLayoutEffect, useRef } from "preact/hooks";
import type { TableTile } from "../api/types";
import { middleOf, type Point } from "./camera";

export const EASING = "cubic-bezier(.2,.7,.3,1)";

/** From the last tile leaving the hand until it hits the table. */
export const SLAM_MS = 620;

/** Whether the system asks for reduced motion. */
export function keepsStill(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Where on the screen a tile that has just been laid comes from. */
export type Origin = (tile: TableTile) => Point | undefined;

/** A ref for the newest tile's element, which then glides in whenever one tile is added. */
export function useGlide<E extends Element>(tiles: TableTile[], origin?: Origin, slam = false) {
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
    const start = [
      { transform: `${away} rotate(-14deg) scale(1.2)`, opacity: 0 },
      { opacity: 1, offset: 0.15 },
    ];
    if (!slam)
      return void element.animate([...start, { transform: "none" }], { duration: 420, easing: EASING });
    const raised = {
      transform: "translate(0, -70px) rotate(-9deg) scale(2.3)",
      offset: 0.72,
      easing: "ease-in",
    };
    element.animate([...start, raised, { transform: "none" }], SLAM_MS);
    jolt(element);
  }, [tiles.length]);
  return ref;
}

/** The other tiles hop when the slammed one lands. */
function jolt(slammed: Element): void {
  const others = slammed.closest(".board, .trains")?.querySelectorAll("[data-laid] > g") ?? [];
  for (const [at, tile] of [...others].entries()) {
    if (tile === slammed) continue;
    const hop = `translate(${((at * 7) % 9) - 4}px, ${-8 - ((at * 5) % 9)}px) rotate(${((at * 11) % 9) - 4}deg)`;
    tile.animate({ transform: ["none", hop, "none"] }, { duration: 260, delay: SLAM_MS, easing: "ease-out" });
  }
}
