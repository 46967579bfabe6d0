import type { Room } from "../api/types";
import { Face, type Mood } from "../faces/Face";
import { Icon } from "../ui/Icon";
import { colourOf } from "../room/people";

function moodOf({ phase, round }: Room, seat: number): Mood {
  const winners = round?.result?.winners ?? [];
  if (winners.length) return winners.includes(seat) ? "glad" : "sad";
  return phase === "playing" && round?.turn === seat ? "thinking" : "calm";
}

/** A bot's face, a person's initial, or a sign that the seat is open or the computer stands in. */
export function Avatar({ room, seat }: { room: Room; seat: number }) {
  const { name = "", bot, kind } = room.seats[seat] ?? {};
  return (
    <span class={`avatar ${kind}`} style={colourOf(room, seat)} aria-hidden="true">
      {kind === "bot" ? (
        <Face name={name} mood={moodOf(room, seat)} />
      ) : bot || kind === "open" ? (
        <Icon name={bot ? "bot" : "plus"} />
      ) : (
        [...name][0]?.toUpperCase()
      )}
    </span>
  );
}
