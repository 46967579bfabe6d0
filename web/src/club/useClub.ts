import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { ApiError, post } from "../api/http";
import { openSocket } from "../api/socket";
import type { Loaded } from "../api/useLoad";
import { randomHex } from "../sheet/ids";
import { useStore } from "../shell/store";
import { about, fetchClub, kept } from "./keys";
import type { Club, Order, State } from "./types";

const RETRY_MS = [500, 1500, 3000];

/** So that the club's other pages are drawn at once. */
const lastSeen = new Map<string, { state: State; skew: number }>();
let sending: Promise<unknown> = Promise.resolve();

/** One at a time and in order. A retry has the same id, so it is obeyed once. */
function command(id: string, night: number | undefined, order: Order): Promise<State> {
  const body = { id: randomHex(8), do: order };
  async function attempt([wait, ...later]: number[]): Promise<State> {
    try {
      return await post("/api/clubs/{club}/commands", { ...about(id), query: { night }, body });
    } catch (error) {
      if (!wait || !(error instanceof ApiError) || (error.status && error.status < 502)) throw error;
      await new Promise((done) => setTimeout(done, wait));
      return attempt(later);
    }
  }
  const answer = sending.then(() => attempt(RETRY_MS));
  sending = answer.catch(() => undefined);
  return answer;
}

/** A club with one of its nights, by default the latest, kept up to date. */
export function useClub(id: string, asked?: string | null): Loaded<Club> {
  const night = asked ? Number(asked) : undefined;
  const key = `${id} ${night}`;
  const moved = useStore(kept)[id]?.movedTo;
  const [, redraw] = useState({});
  const [error, setError] = useState<Error>();
  const [online, setOnline] = useState(true);
  const [attempt, setAttempt] = useState(0);
  const shown = useRef<{ state: State; skew: number } | undefined>(undefined);
  const seen = (shown.current = lastSeen.get(key) ?? shown.current);

  function show(state: State): State {
    if (state.version >= (lastSeen.get(key)?.state.version ?? 0))
      lastSeen.set(key, { state, skew: state.now - Date.now() / 1000 });
    setError(undefined);
    redraw({});
    return state;
  }

  useEffect(() => {
    let [busy, again] = [false, false];
    function refresh() {
      again = busy;
      if (busy) return;
      busy = true;
      fetchClub(id, night)
        .then(show, setError)
        .finally(() => {
          busy = false;
          if (again) refresh();
        });
    }
    let version = -1;
    const socket = openSocket<{ type: string; version: number }>(`/api/clubs/${id}/socket`, {
      ping: { type: "ping" },
      onConnection: (connection) => setOnline(connection !== "offline"),
      onFrame(frame) {
        if (frame.type === "news") version = frame.version;
        // At every frame, so that a fetch that failed is made up for by the next ping's answer.
        const has = lastSeen.get(key)?.state.version ?? -1;
        if (version > has) refresh();
      },
    });
    refresh();
    // A secret link opened over this page changes only the fragment.
    addEventListener("hashchange", refresh);
    return () => {
      socket.close();
      removeEventListener("hashchange", refresh);
    };
  }, [key, attempt]);

  const names = useMemo(() => new Map(seen?.state.players.map((each) => [each.id, each.name])), [seen]);
  const data = seen && {
    ...seen.state,
    organiser: seen.state.organiser && !moved,
    online,
    skew: seen.skew,
    nameOf: (side: readonly string[]) => side.map((player) => names.get(player)).join(" & "),
    // The answer to a new secret is meant for the old one, which by then is a reader's.
    send: (order: Order) =>
      command(id, night, order).then((state) => (order.type === "secret" ? state : show(state))),
  };
  return { data, error, retry: () => setAttempt(attempt + 1) };
}
