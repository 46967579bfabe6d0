import { useEffect, useState } from "preact/hooks";
import { get } from "../api/http";
import { language } from "../i18n";
import type { Reviewed } from "./types";

interface Work {
  rounds: Reviewed[];
  /** From 0 to 1. */
  progress: number;
  error?: Error;
}

const NOT_BEGUN: Work = { rounds: [], progress: 0 };

/** Has the server judge the rounds one after another, for as long as the page is open. */
export function useReview(room: string, match: number, wanted: number[], deep: boolean) {
  const [work, setWork] = useState(NOT_BEGUN);
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const stop = new AbortController();
    const rounds: Reviewed[] = [];
    async function judge(round: number) {
      for (;;) {
        const { judged, choices, review } = await get("/api/rooms/{room}/review/{number}", {
          path: { room, number: round },
          query: { match, deep },
          signal: stop.signal,
        });
        stop.signal.throwIfAborted();
        if (review) rounds.push({ ...review, round });
        setWork({
          rounds: [...rounds],
          progress: (rounds.length + (review ? 0 : judged / choices)) / wanted.length,
        });
        if (review) return;
      }
    }
    setWork(NOT_BEGUN);
    (async () => {
      for (const round of wanted) await judge(round);
    })().catch((error: Error) => stop.signal.aborted || setWork((work) => ({ ...work, error })));
    return () => stop.abort();
  }, [room, match, wanted.join(), deep, language(), attempt]);
  return { ...work, retry: () => setAttempt(attempt + 1) };
}
