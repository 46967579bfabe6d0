import type { TableEnd } from "../api/types";

/** How an end stands to the player: a tile in hand fits it, it is on offer, or a drop would land there. */
export type Marks = Record<string, "fits" | "offered" | "aimed" | undefined>;

/** An open end: a square, 100 wide round the origin, with the number that shows there. */
export function EndMark({ end, marks }: { end: TableEnd; marks?: Marks }) {
  const looks = ["end", marks?.[end.id], !end.open && "closed", end.urgent && "urgent"];
  return (
    <g class={looks.filter(Boolean).join(" ")} data-end={end.id}>
      <rect x={-39} y={-39} width={78} height={78} rx={22} />
      <text y={17}>{end.number}</text>
    </g>
  );
}
