import { useMemo, useRef, useState } from "preact/hooks";
import {
  between,
  type Camera,
  distance,
  fit,
  pinch,
  type Point,
  type Scene,
  type Size,
  tether,
} from "./camera";

/** A finger that moves less than this many pixels is tapping. */
export const TAP_SLOP = 8;

/** A camera that fits the table until someone pans, pinches or scrolls it. */
export function useCamera(scene: Scene, size: Size, onTap?: (at: Point) => void) {
  const [chosen, choose] = useState<Camera | null>(null);
  const gesture = useRef({ fingers: new Map<number, Point>(), moved: false }).current;
  const { bounds } = scene;
  const fitted = useMemo(() => fit(scene, size), [JSON.stringify([scene, size])]);

  function move(event: MouseEvent, from: Point, to: Point, factor: number) {
    const { x, y } = (event.currentTarget as Element).getBoundingClientRect();
    const inside = (point: Point) => ({ x: point.x - x, y: point.y - y });
    choose((last) => tether(pinch(last ?? fitted, inside(from), inside(to), factor), bounds, size));
  }

  const at = (event: MouseEvent) => ({ x: event.clientX, y: event.clientY });

  const handlers = {
    onPointerDown(event: PointerEvent) {
      if (event.button) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      gesture.fingers.set(event.pointerId, at(event));
      gesture.moved = gesture.fingers.size > 1;
    },
    onPointerMove(event: PointerEvent) {
      const from = gesture.fingers.get(event.pointerId);
      const to = at(event);
      if (!from || (!gesture.moved && distance(from, to) < TAP_SLOP)) return;
      gesture.moved = true;
      gesture.fingers.set(event.pointerId, to);
      const other = [...gesture.fingers].find(([id]) => id !== event.pointerId)?.[1];
      if (!other) return move(event, from, to, 1);
      move(
        event,
        between(from, other),
        between(to, other),
        distance(to, other) / (distance(from, other) || 1),
      );
    },
    onPointerUp(event: PointerEvent) {
      if (gesture.fingers.delete(event.pointerId) && !gesture.moved) onTap?.(at(event));
    },
    onPointerCancel: (event: PointerEvent) => gesture.fingers.delete(event.pointerId),
    onWheel(event: WheelEvent) {
      event.preventDefault();
      // A trackpad's pinch comes as small steps with the Control key.
      move(event, at(event), at(event), Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)));
    },
  };
  return { camera: chosen ?? fitted, byHand: chosen !== null, refit: () => choose(null), handlers };
}
