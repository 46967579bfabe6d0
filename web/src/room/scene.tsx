import type { Room, State } from "../api/types";
import type { Mood } from "../faces/Face";
import type { Player, Scene } from "../table/scene";
import { Said } from "../talk/Talk";

function moodOf({ phase, round }: Room, seat: number): Mood {
  const winners = round?.result?.winners ?? [];
  if (winners.length) return winners.includes(seat) ? "glad" : "sad";
  return phase === "playing" && round?.turn === seat ? "thinking" : "calm";
}

export function playerOf(room: Room, seat: number): Player {
  const { name = "", side = 0, kind, bot, present } = room.seats[seat] ?? {};
  return {
    name,
    side,
    kind,
    bot,
    count: room.round?.counts[seat],
    total: room.totals[seat] ?? 0,
    lacks: room.round?.lacks[seat],
    mood: moodOf(room, seat),
    away: kind !== "open" && !present,
  };
}

/** A room as the table draws it. `hands` are those that have been turned over. */
export function sceneOf({ room, you, seconds_left }: State, viewer: number, hands?: string[][]): Scene {
  const { round, game } = room;
  return {
    players: room.seats.map((_, seat) => ({ ...playerOf(room, seat), shown: hands?.[seat] })),
    viewer,
    own: you.seats,
    turn: room.phase === "playing" ? (round?.turn ?? null) : null,
    table: round?.table ?? null,
    endsText: round?.ends_text,
    log: round?.log,
    boneyard: game.draws ? round?.boneyard : undefined,
    anticlockwise: game.anticlockwise,
    ending: round?.result?.ending,
    secondsLeft: seconds_left,
    beside: (seat) => <Said room={room} seat={seat} />,
  };
}
