import { useLayoutEffect, useRef } from "preact/hooks";
import { middleOf } from "../board/camera";
import { keepsStill } from "../board/glide";
import { Tile } from "../tiles/Tile";

export const SHUFFLE_MS = 850;
export const DEAL_MS = 650;
const TILES = 24;
/** The angle between a sunflower's seeds, which scatters any number evenly. */
const SCATTER = 2.4;

/** Where a tile lies in the heap after so many stirs. Every other one goes round the other way. */
function inHeap(tile: number, stirs: number): string {
  const angle = tile * SCATTER + stirs * (tile % 2 ? 1.1 : -0.9);
  const radius = 0.72 * Math.sqrt(tile + 0.5);
  const [x, y] = [1.15 * radius * Math.cos(angle), 0.85 * radius * Math.sin(angle)];
  return `translate(${100 * x}%, ${50 * y}%) rotate(${tile * 67 + stirs * (tile % 3 ? 50 : -70)}deg)`;
}

/** A heap of face-down tiles. With `dealt` it is stirred, and then flies to the seats. */
export function Deal({ dealt }: { dealt: boolean }) {
  const heap = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!dealt || !heap.current || keepsStill()) return;
    const centre = middleOf(heap.current);
    const hands = [...document.querySelectorAll(".rack, .train-owner[data-seat], .hand, .cover")].map(
      middleOf,
    );
    for (const [at, tile] of [...heap.current.children].entries()) {
      const { x, y } = hands[at % hands.length] ?? centre;
      const away = `translate(${x - centre.x}px, ${y - centre.y}px) rotate(0deg) scale(0.6)`;
      tile.animate(
        { transform: [0, 1, 2, 3].map((stirs) => inHeap(at, stirs)) },
        { duration: SHUFFLE_MS, easing: "ease-in-out", fill: "forwards" },
      );
      tile.animate(
        [{ transform: inHeap(at, 3) }, { opacity: 1, offset: 0.8 }, { transform: away, opacity: 0 }],
        {
          duration: DEAL_MS / 2,
          delay: SHUFFLE_MS + (DEAL_MS / 2) * (at / TILES),
          easing: "ease-in",
          fill: "forwards",
        },
      );
    }
  }, [dealt]);
  return (
    <div class="heap" ref={heap} aria-hidden="true">
      {Array.from({ length: TILES }, (_, at) => (
        <span style={{ transform: inHeap(at, 0) }}>
          <Tile upright />
        </span>
      ))}
    </div>
  );
}
