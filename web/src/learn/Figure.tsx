import type { Schemas } from "../api/types";
import { Tile } from "../tiles/Tile";
import { t } from "./strings";

const source = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** On felt for the screen, and on a pale ground for the printer. */
export function Picture({ svg, paper, description }: Schemas["Picture"]) {
  return (
    <>
      <img class="learn-picture no-print" src={source(svg)} alt={description} />
      <img class="learn-picture learn-paper" src={source(paper)} alt={description} />
    </>
  );
}

export function Figure({ table, hands, caption }: Schemas["LessonFigure"]) {
  return (
    <figure class="learn-figure">
      {table && <Picture {...table} />}
      {hands.length > 0 && (
        <ul class="learn-hands plain felt">
          {hands.map(({ name, tiles, pips }) => (
            <li key={name}>
              <b>{name}</b>
              <span class="row grow">
                {tiles.length ? tiles.map((tile) => <Tile key={tile} tile={tile} />) : t("out")}
              </span>
              {t("pips", { count: pips })}
            </li>
          ))}
        </ul>
      )}
      <figcaption class="muted">{caption}</figcaption>
    </figure>
  );
}
