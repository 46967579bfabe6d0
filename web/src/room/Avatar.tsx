import type { Room } from "../api/types";
import { Icon } from "../ui/Icon";
import { colourOf } from "./people";

export function Avatar({ room, seat }: { room: Room; seat: number }) {
  const { name = "", bot, kind } = room.seats[seat] ?? {};
  return (
    <span class={`avatar ${kind}`} style={colourOf(room, seat)} aria-hidden="true">
      {bot ? <Icon name="bot" /> : kind === "open" ? <Icon name="plus" /> : [...name][0]?.toUpperCase()}
    </span>
  );
}
