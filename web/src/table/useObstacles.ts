import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Bounds } from "../board/camera";
import { useSize } from "../ui/useSize";

/** The boxes, in pixels from the frame's corner, of whatever in it matches the selector. */
export function useObstacles(frame: RefObject<HTMLElement | null>, selector: string): Bounds[] {
  const [boxes, setBoxes] = useState<Bounds[]>([]);
  useSize(frame);
  useLayoutEffect(() => {
    if (!frame.current) return;
    const { x, y } = frame.current.getBoundingClientRect();
    const { round } = Math;
    const found = [...frame.current.querySelectorAll(selector)]
      .map((element) => element.getBoundingClientRect())
      .filter(({ width, height }) => width > 1 && height > 1)
      .map(({ left, top, right, bottom }): Bounds => [
        round(left - x),
        round(top - y),
        round(right - x),
        round(bottom - y),
      ]);
    if (`${found}` !== `${boxes}`) setBoxes(found);
  });
  return boxes;
}
