import { useLayoutEffect, useRef } from "preact/hooks";
import type { Table } from "../api/types";
import type { Play } from "../table/usePlay";
import { Tile } from "../tiles/Tile";
import { Icon, IconButton } from "../ui/Icon";
import { t } from "./strings";
import "./which-end.css";

/**
 * The ways to lay the lifted tile, as buttons small enough for all to be in view. Each shows its
 * end, and the tile as it would lie if it may go there either way round. Trains are their own buttons.
 */
export function WhichEnd({ table, play }: { table: Table; play: Play }) {
  const group = useRef<HTMLDivElement>(null);
  const byRow = table.lanes.length > 0;
  useLayoutEffect(() => {
    (
      group.current?.querySelector<HTMLElement>(".gold") ??
      document.querySelector<HTMLElement>(".train-choice")
    )?.focus();
  }, [play.lifted, play.choices.length]);

  const ends = play.choices.map(({ placements }) => table.ends.find(({ id }) => id === placements[0]?.end));
  const different = (values: unknown[]) => new Set(values).size;
  const numbersTell = different(ends.map((end) => end?.number)) === different(ends);
  const eitherWay = different(ends) < ends.length;
  return (
    <div
      class={eitherWay ? "dock-choices either-way" : "dock-choices"}
      ref={group}
      role="group"
      aria-label={t(byRow ? "whichTrain" : "whichEnd")}
    >
      {(byRow || (numbersTell && !eitherWay && ends.length < 4)) && (
        <b aria-hidden="true">{t(byRow ? "whichTrain" : "whichEnd")}</b>
      )}
      {!byRow &&
        play.choices.map(({ move, label }, at) => (
          <button
            key={move}
            type="button"
            class="button gold"
            aria-label={label}
            onClick={() => play.make(move)}
          >
            {numbersTell ? ends[at]?.number : <Tile tile={ends[at]?.tile ?? undefined} />}
            {eitherWay && (
              <>
                <Icon name="next" />
                <Tile tile={move} />
              </>
            )}
          </button>
        ))}
      <IconButton icon="close" label={t("cancel")} onClick={play.cancel} />
    </div>
  );
}
