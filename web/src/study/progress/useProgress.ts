import { useEffect, useState } from "preact/hooks";
import { keepReview, reviewed } from "../../coach/memory";
import { judged } from "../../coach/useReview";
import { useStore } from "../../shell/store";
import { counted } from "./counting";
import { refreshResults, results, seen } from "./results";

/** Brings the results up to date, and then has the rounds judged that never were, the latest first. */
async function catchUp(signal: AbortSignal, tell: (left: number) => void): Promise<void> {
  await refreshResults(signal);
  const waiting = counted(results.get(), seen.get()).rounds.filter(({ key }) => !reviewed.get()[key]);
  const unreachable = new Set<string>();
  for (let next; !signal.aborted && (next = waiting.pop());) {
    const { key, room, match, round, seat, game, began } = next;
    if (unreachable.has(room)) continue;
    tell(waiting.length + 1);
    await judged({ room, match, round, seat }, signal).then(
      (found) => keepReview(key, game, found, began * 1000),
      () => unreachable.add(room),
    );
  }
  tell(0);
}

/** Your matches and judged rounds. `left` rounds are still being judged, while the page is open. */
export function useProgress() {
  const [left, setLeft] = useState(0);
  useEffect(() => {
    const stop = new AbortController();
    void catchUp(stop.signal, setLeft);
    return () => stop.abort();
  }, []);
  const { matches, repeated } = counted(useStore(results), useStore(seen));
  const rounds = Object.entries(useStore(reviewed)).flatMap(([key, round]) =>
    repeated.has(key) ? [] : round,
  );
  return { matches, rounds, left };
}
