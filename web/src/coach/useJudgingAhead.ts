import { useEffect } from "preact/hooks";
import { post } from "../api/http";
import type { Room, State } from "../api/types";
import { isOnDevice } from "../device/ids";
import { offline } from "../device/offline";
import { hasSearcher, startThinker } from "../device/thinker";
import { isGuestAt } from "../nearby/roles";
import { reviewed, unreviewed } from "./memory";

/** How many rounds in a row are judged ahead for nothing, before and after the first review. */
const [FOR_A_NEWCOMER, FOR_A_REVIEWER] = [3, 30];

const runsHere = ({ id }: Room) => isOnDevice(id) && !isGuestAt(id);

/** Judging costs battery. A newcomer gets it only where it needs no download and no other machine. */
function roundsAllowed(room: Room): number {
  if (runsHere(room) && offline.get().phase !== "ready") return 0;
  if (Object.keys(reviewed.get()).length) return FOR_A_REVIEWER;
  return runsHere(room) ? FOR_A_NEWCOMER : 0;
}

/** Counts the round against the allowance, and says whether it is within that. */
function admit(room: Room): boolean {
  const [round, earlier] = [`${room.id}/${room.match}/${room.round?.number}`, unreviewed.get()];
  if (!earlier.includes(round) && earlier.length < roundsAllowed(room)) unreviewed.set([...earlier, round]);
  return unreviewed.get().includes(round);
}

/** Has the player's choices judged while they think, so that the review is ready when the round ends. */
export function useJudgingAhead({ room, you }: Pick<State, "room" | "you">, token?: string): void {
  // Nothing is begun while a bot is due, since a judgement that has begun runs to its end.
  const idle = you.legal.length > 0 || !!room.round?.result;
  const hasMoved = !!room.round?.log.some(({ seat, tile }) => tile && seat === you.seats[0]);
  const wanted = idle && hasMoved && you.seats.length === 1;
  useEffect(() => {
    let going = wanted && (hasSearcher(room) || admit(room));
    const ask = () => post("/api/rooms/{room}/review/ahead", { path: { room: room.id }, token });
    (async () => {
      // Started by a question, the engine would be announced as something that the player waits for.
      if (going && runsHere(room)) await startThinker();
      while (going && (await ask()).left);
    })().catch(() => undefined);
    return () => void (going = false);
  }, [room.id, room.step, wanted]);
}
