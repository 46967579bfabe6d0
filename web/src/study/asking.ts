import { api } from "../api/http";
import type { Schemas } from "../api/types";
import { type Loaded, useLoad } from "../api/useLoad";
import { language } from "../i18n";

export type StudyBoard = Schemas["StudyBoard"];

/** The answer of a route under /api/study. An answer to an earlier question is never shown. */
function useAnswer<T>(route: string, body: object | null): Loaded<T> {
  const question = JSON.stringify(body);
  const loaded = useLoad(async () => {
    const answer = body && api<T>(`/api/study/${route}`, { body });
    const outcome = await answer?.then(
      (data) => ({ data }),
      (error: Error) => ({ error }),
    );
    return { question, ...outcome };
  }, [question, language()]);
  return { retry: loaded.retry, ...(loaded.data?.question === question && loaded.data) };
}

export const useBoard = (position: string) => useAnswer<StudyBoard>("board", { position });

export const useHint = (position: string | null) =>
  useAnswer<Schemas["Hint"]>("hint", position === null ? null : { position });

/** From a move; from the likeliest, if that is null; and none if it is undefined. */
export const useContinuation = (position: string, move?: string | null) =>
  useAnswer<Schemas["Continuation"]>("continuation", move === undefined ? null : { position, move });

export function useLibrary(): Loaded<Schemas["PuzzleLibrary"]> {
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return useLoad(() => api(`/api/puzzles?day=${day}`), [day]);
}
