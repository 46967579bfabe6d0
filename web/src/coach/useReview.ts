import { useEffect, useState } from "preact/hooks";
import { get } from "../api/http";
import { language } from "../i18n";
import type { Reviewed } from "./types";

interface Asked {
  room: string;
  match: number;
  round: number;
  /** Left out, every seat's choices are judged. */
  seat?: number;
  deep?: boolean;
}

/** Asks until the round is judged. `tell` hears how far it has come, from 0 to 1. */
export async function judged(
  { room, round, ...query }: Asked,
  signal: AbortSignal,
  tell?: (share: number) => void,
): Promise<Reviewed> {
  for (;;) {
    const path = { room, number: round };
    const found = await get("/api/rooms/{room}/review/{number}", { path, query, signal });
    signal.throwIfAborted();
    if (found.review) return { ...found.review, round };
    tell?.(found.judged / found.choices);
  }
}

interface Work {
  rounds: Reviewed[];
  /** From 0 to 1. */
  progress: number;
  error?: Error;
}

const NOT_BEGUN: Work = { rounds: [], progress: 0 };

/** Has the rounds judged one after another, for as long as the page is open. */
export function useReview(asked: Omit<Asked, "round">, wanted: number[]) {
  const [attempt, setAttempt] = useState(0);
  const key = JSON.stringify([asked, wanted, language(), attempt]);
  const [work, setWork] = useState({ ...NOT_BEGUN, key });
  useEffect(() => {
    const stop = new AbortController();
    const rounds: Reviewed[] = [];
    const tell = (share: number) =>
      setWork({ key, rounds: [...rounds], progress: (rounds.length + share) / wanted.length });
    tell(0);
    (async () => {
      for (const round of wanted) {
        rounds.push(await judged({ ...asked, round }, stop.signal, tell));
        tell(0);
      }
    })().catch((error: Error) => stop.signal.aborted || setWork((work) => ({ ...work, error })));
    return () => stop.abort();
  }, [key]);
  return { ...(work.key === key ? work : NOT_BEGUN), retry: () => setAttempt(attempt + 1) };
}
