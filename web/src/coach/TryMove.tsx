import { useState } from "preact/hooks";
import { Tile } from "../tiles/Tile";
import { Button } from "../ui/Button";
import "./coach.css";
import { t } from "./strings";
import type { Offer } from "./types";

interface TryProps {
  label: string;
  tiles: string[];
  /** In any order: they are shown in one that gives no ranking away. */
  moves: Offer[];
  marked?: string | null;
  onTry?: (move: string) => void;
}

/** A row of tiles under a table. A tap makes a tile's move, or asks which if it has several. */
export function TryMove({ label, tiles, moves, marked, onTry }: TryProps) {
  const [asked, ask] = useState<string>();
  const sorted = onTry ? [...moves].sort((a, b) => a.move.localeCompare(b.move)) : [];
  const ways = (tile?: string | null) => sorted.filter((move) => move.tile === tile);
  const worded = [...ways(asked), ...ways(null)];

  function tap(tile: string) {
    const [only, another] = ways(tile);
    ask(another && tile);
    if (only && !another) onTry?.(only.move);
  }

  return (
    <div class="coach-try">
      <div class="coach-tiles" role="group" aria-label={label}>
        {tiles.map((tile) =>
          ways(tile).length ? (
            <button
              key={tile}
              type="button"
              class={tile === asked ? "coach-marked" : "coach-fits"}
              onClick={() => tap(tile)}
            >
              <Tile tile={tile} upright />
            </button>
          ) : (
            <span key={tile} class={tile === marked ? "coach-marked" : undefined}>
              <Tile tile={tile} upright />
            </span>
          ),
        )}
      </div>
      {worded.length > 0 && (
        <div class="row" role="group" aria-label={t("whichMove")}>
          {worded.map(({ move, label }) => (
            <Button key={move} look="gold" onClick={() => onTry?.(move)}>
              {label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
