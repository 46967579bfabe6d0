import { useEffect } from "preact/hooks";
import { post } from "../api/http";
import type { State } from "../api/types";
import { reviewed } from "./memory";

const SEARCHERS = ["hard", "expert"];

/**
 * Has the player's choices judged while they think, so that the review is ready when the round ends.
 * That costs battery, so it is for those who have used Review, or who play the strongest levels.
 */
export function useJudgingAhead({ room, you }: Pick<State, "room" | "you">, token?: string): void {
  const keen =
    Object.keys(reviewed.get()).length > 0 || room.seats.some(({ bot }) => SEARCHERS.includes(bot ?? ""));
  // Nothing is begun while a bot is due, since a judgement that has begun runs to its end.
  const idle = you.legal.length > 0 || !!room.round?.result;
  const wanted = keen && idle && you.seats.length === 1;
  useEffect(() => {
    let going = wanted;
    const ask = () => post("/api/rooms/{room}/review/ahead", { path: { room: room.id }, token });
    (async () => {
      while (going && (await ask()).left);
    })().catch(() => undefined);
    return () => void (going = false);
  }, [room.id, room.step, wanted]);
}
