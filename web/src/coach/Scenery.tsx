import type { ComponentChildren, Ref } from "preact";
import type { Schemas, TableTile } from "../api/types";
import type { Scene } from "../table/scene";
import { Stage } from "../table/Stage";
import "./coach.css";
import { t } from "./strings";

interface SceneryProps {
  scene: Omit<Schemas["Step"], "line" | "hands">;
  /** The seat whose hand lies below the table. */
  viewer: number;
  /** The move that led here, in words. */
  last?: string;
  ghost?: TableTile;
  frame?: Ref<HTMLDivElement>;
  /** The hand. */
  children?: ComponentChildren;
}

/** The live table, for a position that is looked at rather than played. */
export function Scenery({ scene, viewer, last, ghost, frame, children }: SceneryProps) {
  const { seats, table } = scene;
  const [first] = table.tiles;
  const leader = seats[first?.seat ?? -1];
  const lead = first && leader ? t("led", { name: leader.name, tile: first.tile }) : "";
  const drawn: Scene = {
    players: seats,
    viewer,
    own: [viewer],
    turn: scene.turn,
    table,
    endsText: scene.ends_text,
    log: last ? [{ key: last, kind: "note", seat: null, text: last }] : [],
    boneyard: scene.boneyard ?? undefined,
    anticlockwise: scene.anticlockwise,
  };
  // Trains lie in rows, where the end that a tile would go on is marked instead of its place.
  const lane = table.ends.find((end) => ghost?.lane != null && end.lane === ghost.lane);
  return (
    <div class="coach-scene" ref={frame} style={{ "--rows": table.lanes.length }}>
      <Stage scene={drawn} ghost={ghost} marks={lane && { [lane.id]: "aimed" }} />
      <p class="coach-seat">
        <b>{seats[viewer]?.name}</b> <span>{t("total", { count: seats[viewer]?.total ?? 0 })}</span>{" "}
        <span>{lead}</span>
      </p>
      {children}
    </div>
  );
}
