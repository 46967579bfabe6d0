import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../board/camera";
import { EASING, keepsStill } from "../board/glide";

/** Deals new tiles into the hand one by one, after `wait` ms, and slides the others from where they stood. */
export function useSlides(tiles: string[], slots: () => HTMLElement[], wait: number): void {
  const places = useRef(new Map<string | undefined, Point>());
  useLayoutEffect(() => {
    const before = places.current;
    places.current = new Map();
    let dealt = 0;
    for (const [at, slot] of slots().entries()) {
      const [from, to] = [before.get(tiles[at]), { x: slot.offsetLeft, y: slot.offsetTop }];
      places.current.set(tiles[at], to);
      if (keepsStill()) continue;
      // The picture moves, not the button, which stays where a finger expects it.
      slot.firstElementChild?.animate(
        from
          ? { translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }
          : { translate: ["0 -70px", "0 0"], opacity: [0, 1] },
        {
          duration: 280,
          delay: from ? 0 : wait + Math.min(45, 400 / tiles.length) * dealt++,
          fill: "backwards",
          easing: EASING,
        },
      );
    }
  }, [tiles.join()]);
}
