/** The two pauses in play: while the tiles are shuffled and dealt, and while the last one lands. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Result, Room } from "../api/types";
import { keepsStill, SLAM_MS } from "../board/glide";
import { sound } from "../sound";
import { DEAL_MS, SHUFFLE_MS } from "../table/Deal";

const LOOK_MS = 700;

/** True for `ms` from when `moment` takes a new value that is not null. */
function useMoment(moment: string | null, ms: number): boolean {
  const [past, setPast] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setPast(moment), moment === null ? 0 : ms);
    return () => clearTimeout(timer);
  }, [moment]);
  return moment !== null && moment !== past;
}

function nameOfRound({ match, round }: Room): string | null {
  return round && `${match} ${round.number}`;
}

/** Whether a round is being dealt before our eyes, as opposed to found in progress. */
export function useDealing(room: Room): boolean {
  const found = useRef(room.round?.log.length ? nameOfRound(room) : null).current;
  const fresh = nameOfRound(room) === found ? null : nameOfRound(room);
  useEffect(() => void (fresh && sound("shuffle")), [fresh]);
  const shown = !keepsStill() && room.settings.pace !== "instant";
  return useMoment(shown ? fresh : null, SHUFFLE_MS + DEAL_MS);
}

/** The round's result, once the last move has been seen. */
export function useShownResult(room: Room): Result | null {
  const result = room.round?.result ?? null;
  const watched = useRef(false);
  watched.current ||= !result;
  const wait = (result?.ending === "out" ? SLAM_MS : 0) + LOOK_MS;
  const waiting = useMoment(result && watched.current && !keepsStill() ? nameOfRound(room) : null, wait);
  const shown = waiting ? null : result;
  useEffect(() => void (shown && watched.current && sound("turnOver", 450)), [!!shown]);
  return shown;
}
