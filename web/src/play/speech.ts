import type { Room, State } from "../api/types";
import { t as handText } from "../hand/strings";
import { listed, sentences } from "../i18n";
import { nameOf, seatToMove, sidesOf } from "../room/people";
import { t as tableText } from "../table/strings";
import { t } from "./strings";

export function sayScore(room: Room): string {
  const totals = sidesOf(room).map(({ name, seat }) => `${name} ${room.totals[seat] ?? 0}`);
  return sentences([
    `${t("score")}: ${totals.join(", ")}`,
    room.phase === "match_over" ? sayWinners(room) : room.game.goal,
  ]);
}

export function sayWinners(room: Room): string {
  return t("winners", {
    names: listed(room.winners.map((seat) => nameOf(room, seat))),
    count: room.winners.length,
  });
}

export function sayCounts({ round, seats, game }: Room): string {
  const lines = seats.map(({ name }, seat) => {
    const lacks = round?.lacks[seat] ?? [];
    return sentences([
      `${name}: ${tableText("tiles", { count: round?.counts[seat] ?? 0 })}`,
      lacks.length > 0 && tableText("lacks", { numbers: listed(lacks) }),
    ]);
  });
  return sentences([...lines, game.draws && tableText("boneyard", { count: round?.boneyard ?? 0 })]);
}

export function sayHand({ you }: State, hand: string[]): string {
  const playable = hand.filter((tile) => you.legal.some((move) => move.tile === tile));
  return sentences([
    `${handText("hand")}: ${hand.join(", ")}`,
    playable.length > 0 && t("canPlay", { tiles: listed(playable, "or") }),
  ]);
}

/** What the player must know when the turn comes, or nothing if it is someone else's. */
export function sayTurn(state: State): string {
  const { room, you, seconds_left } = state;
  const seat = seatToMove(state);
  if (seat === null) return "";
  if (seat !== you.seat) return t("passTo", { name: nameOf(room, seat) });
  if (you.legal.every(({ kind }) => kind === "pass")) return t("mustPass");
  const others = you.legal.filter(({ tile }) => !tile).map(({ label }) => label);
  return sentences([
    t("yourTurn"),
    ...others,
    seconds_left !== null && t("seconds", { count: Math.round(seconds_left) }),
  ]);
}
