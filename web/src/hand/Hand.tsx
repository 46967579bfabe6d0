import { useRef, useState } from "preact/hooks";
import { distance, middleOf, type Point } from "../board/camera";
import { TAP_SLOP } from "../board/useCamera";
import { announce } from "../shell/announcer";
import { SHUFFLE_MS } from "../table/Deal";
import type { Play } from "../table/usePlay";
import { Tile } from "../tiles/Tile";
import { moved } from "./order";
import { t } from "./strings";
import { useSlides } from "./useSlides";
import "./hand.css";

interface HandProps {
  tiles: string[];
  drawn?: string | null;
  dealing?: boolean;
  play: Play;
  onArrange: (order: string[]) => void;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -999, End: 999 };

/** Tap a tile or drag it to the table to play it; drag it along the hand to rearrange. */
export function Hand({ tiles, drawn, dealing, play, onArrange }: HandProps) {
  const row = useRef<HTMLDivElement>(null);
  const grip = useRef<{ tile: string; from: Point; dragging: boolean } | null>(null);
  const justDragged = useRef(false);
  const [carried, carry] = useState<{ tile: string; at: Point } | null>(null);
  // The place, not the tile, so that the focus stays put when its tile is played.
  const [place, setPlace] = useState(0);
  const current = Math.min(place, tiles.length - 1);
  const playable = new Set(play.legal.map((move) => move.tile));
  const slots = () => [...(row.current?.querySelectorAll("button") ?? [])];

  useSlides(tiles, slots, dealing ? SHUFFLE_MS + 150 : 0);

  function follow(event: PointerEvent) {
    const held = grip.current;
    const at = { x: event.clientX, y: event.clientY };
    if (!held || !row.current || (!held.dragging && distance(held.from, at) < 1.5 * TAP_SLOP)) return;
    // The row takes over the pointer, since a tile that changes place would lose it.
    if (!held.dragging) row.current.setPointerCapture(event.pointerId);
    held.dragging = true;
    carry({ tile: held.tile, at });
    play.drag(held.tile, overTable(at) ? at : null);
    const under = slots().findIndex((slot) => contains(slot, at));
    if (under >= 0 && tiles[under] !== held.tile) onArrange(moved(tiles, held.tile, under));
  }

  function letGo(event: PointerEvent) {
    const held = grip.current;
    const at = { x: event.clientX, y: event.clientY };
    grip.current = null;
    if (!held?.dragging) return;
    justDragged.current = true;
    setTimeout(() => (justDragged.current = false));
    carry(null);
    play.drop(held.tile, event.type === "pointerup" && overTable(at) ? at : null);
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    const tile = tiles[current];
    if (!step || !tile || event.altKey) return;
    event.preventDefault();
    const next = Math.max(0, Math.min(tiles.length - 1, current + step));
    if (!event.shiftKey) return slots()[next]?.focus();
    onArrange(moved(tiles, tile, next));
    setPlace(next);
    announce(t("movedTo", { tile, place: next + 1 }));
    setTimeout(() => slots()[next]?.focus());
  }

  return (
    <div
      ref={row}
      class={`hand ${tiles.length > 16 ? "huge" : tiles.length > 9 ? "large" : ""}`}
      style={{ "--tiles": tiles.length, "--pairs": Math.ceil(tiles.length / 2) }}
      data-settling={dealing ? "self" : undefined}
      role="toolbar"
      aria-label={t("hand")}
      onKeyDown={onKeyDown}
      onPointerMove={follow}
      onPointerUp={letGo}
      onPointerCancel={letGo}
    >
      {tiles.map((tile, at) => {
        const looks = [
          playable.has(tile) ? "playable" : play.legal.length > 0 && "idle",
          tile === play.lifted && "lifted",
          tile === carried?.tile && "carried",
          tile === drawn && "drawn",
        ];
        return (
          <button
            key={tile}
            type="button"
            class={looks.filter(Boolean).join(" ")}
            tabIndex={at === current ? 0 : -1}
            aria-label={playable.has(tile) ? t("playable", { tile }) : tile}
            onFocus={() => setPlace(at)}
            onPointerDown={({ button, clientX: x, clientY: y, currentTarget, pointerId }) => {
              if (button) return;
              currentTarget.setPointerCapture(pointerId);
              grip.current = { tile, from: { x, y }, dragging: false };
            }}
            onClick={(event) => justDragged.current || play.tap(tile, middleOf(event.currentTarget))}
          >
            <Tile tile={tile} upright />
          </button>
        );
      })}
      {carried && (
        <div class="hand-carried" style={{ left: `${carried.at.x}px`, top: `${carried.at.y}px` }}>
          <Tile tile={carried.tile} upright />
        </div>
      )}
    </div>
  );
}

function contains(element: Element | null, { x, y }: Point): boolean {
  const box = element?.getBoundingClientRect();
  return !!box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

function overTable(at: Point): boolean {
  return contains(document.querySelector(".stage"), at);
}
