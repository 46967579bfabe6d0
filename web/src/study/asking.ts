import { get, post } from "../api/http";
import type { Schemas } from "../api/types";
import { type Loaded, useLoad } from "../api/useLoad";
import { language } from "../i18n";

export type StudyBoard = Schemas["StudyBoard"];

/** The answer of a route under /api/study. An answer to an earlier question is never shown. */
function useAnswer<Body, T>(body: Body | null, ask: (body: Body) => Promise<T>): Loaded<T> {
  const question = JSON.stringify(body);
  const loaded = useLoad(async () => {
    const answer = body === null ? undefined : ask(body);
    const outcome = await answer?.then(
      (data) => ({ data }),
      (error: Error) => ({ error }),
    );
    return { question, ...outcome };
  }, [question, language()]);
  return { retry: loaded.retry, ...(loaded.data?.question === question && loaded.data) };
}

export const useBoard = (position: string) =>
  useAnswer({ position }, (body) => post("/api/study/board", { body }));

export const useHint = (position: string | null) =>
  useAnswer(position === null ? null : { position }, (body) => post("/api/study/hint", { body }));

/** From a move; from the likeliest, if that is null; and none if it is undefined. */
export const useContinuation = (position: string, move?: string | null) =>
  useAnswer(move === undefined ? null : { position, move }, (body) =>
    post("/api/study/continuation", { body }),
  );

export function useLibrary(): Loaded<Schemas["PuzzleLibrary"]> {
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return useLoad(() => get("/api/puzzles", { query: { day } }), [day]);
}
