import { Board, type BoardProps, trainName } from "../board/Board";
import { NumberChip, Tile } from "../tiles/Tile";
import { Icon } from "../ui/Icon";
import { t } from "./strings";

/** A table to be read tile by tile. Trains wrap, since fitted to a phone they would be too small. */
export function Picture(props: BoardProps) {
  const { table, names, marks } = props;
  if (!table.lanes.length) {
    return (
      <div class="coach-board">
        <Board {...props} />
      </div>
    );
  }
  return (
    <ul class="study-trains plain" aria-label={props.label}>
      {table.lanes.map(({ train, marked }, lane) => {
        const end = table.ends.find((end) => end.lane === lane);
        return (
          <li key={lane} class={end && (marks?.[end.id] || end.urgent) ? "due" : undefined}>
            <b>
              {trainName(train, names)}{" "}
              {marked && (
                <span role="img" aria-label={t("marked")} title={t("marked")}>
                  <Icon name="flag" />
                </span>
              )}
            </b>
            <div class="coach-tiles">
              {table.tiles
                .filter((tile) => tile.lane === lane)
                .map(({ tile, first, second }) => (
                  <Tile key={tile} tile={`${first}-${second}`} />
                ))}
              {end && <NumberChip number={end.number} />}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
