import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { pipPath, pipWidth } from "../../tiles/pips";
import { Tile } from "../../tiles/Tile";
import { t } from "../strings";

interface KeyProps {
  label?: string;
  look?: string;
  onPress: () => void;
  children: ComponentChildren;
}

/** A tap leaves the focus in the field that is being filled in. */
export function Key({ label, look = "", onPress, children }: KeyProps) {
  return (
    <button
      type="button"
      class={`sheet-key ${look}`}
      aria-label={label}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPress}
    >
      {children}
    </button>
  );
}

export function Digits({ sums, onKey }: { sums: boolean; onKey: (key: string) => void }) {
  const key = (name: string, look = "") => (
    <Key look={look} onPress={() => onKey(name)}>
      {name}
    </Key>
  );
  return (
    <div class="sheet-keys" data-rapid>
      {[..."123"].map((name) => key(name))}
      <Key look={sums ? "soft" : "soft tall"} label={t("rubOut")} onPress={() => onKey("back")}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M9 5h12v14H9l-7-7zM12 9l6 6m0-6l-6 6" />
        </svg>
      </Key>
      {[..."456"].map((name) => key(name))}
      {sums && key("+", "soft")}
      {[..."789"].map((name) => key(name))}
      {key("0")}
    </div>
  );
}

interface TilesProps {
  top: number;
  onTile: (one: number, other: number) => void;
}

/** Two taps find any tile: one of its halves, then the tile among those that have that half. */
export function TileKeys({ top, onTile }: TilesProps) {
  const [half, setHalf] = useState<number>();
  const numbers = Array.from({ length: top + 1 }, (_, number) => number);
  function press(number: number) {
    if (half !== undefined) onTile(half, number);
    setHalf(half === undefined ? number : undefined);
  }
  return (
    <div class="sheet-tiles felt" data-rapid role="group" aria-label={t("tiles")}>
      <p>
        {t(half === undefined ? "pickHalf" : "pickTile")}
        {half !== undefined && (
          <Key look="link" onPress={() => setHalf(undefined)}>
            {t("otherHalf")}
          </Key>
        )}
      </p>
      {numbers.map((number) => (
        <Key
          key={number}
          label={half === undefined ? t("half", { number }) : `${half}-${number}`}
          onPress={() => press(number)}
        >
          {half === undefined ? (
            <svg class={`sheet-half n${number}`} viewBox="-50 -50 100 100" aria-hidden="true">
              <rect class="tile-face" x={-48} y={-48} width={96} height={96} rx={14} />
              <path class="pips" d={pipPath(number)} stroke-width={pipWidth(number)} />
            </svg>
          ) : (
            <Tile tile={`${half}-${number}`} upright />
          )}
        </Key>
      ))}
    </div>
  );
}
