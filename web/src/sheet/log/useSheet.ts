import { useEffect, useState } from "preact/hooks";
import { device } from "../../api/backend";
import { type Connection, openSocket } from "../../api/socket";
import type { Schemas } from "../../api/types";
import { language } from "../../i18n";
import { useStore } from "../../shell/store";
import { lastSeen, linkOf, links, outbox, remember, serverOf, waitingFor } from "./links";
import { withPending } from "./pending";
import { write } from "./write";
import { catchUp, homeOf, pathOf, troubles, view } from "./exchange";
import type { Sheet, SheetProps } from "../types";

const LISTED = 30;
const ALL = 100_000;

/** A sheet, kept up to date, and the way to write on it. Without `match`, its latest match. */
export function useSheet(id: string, match: string | null, whole = false) {
  const [other, setOther] = useState<Sheet>();
  const [problem, setProblem] = useState<Schemas["Problem"] | null>(null);
  const [connection, setConnection] = useState<Connection>("connecting");
  const latest = useStore(lastSeen)[id];
  const failed = useStore(troubles);
  useStore(outbox);
  useStore(links);
  const via = serverOf(id);
  const { onDevice, cursor } = linkOf(id);

  useEffect(() => {
    function show({ state, problem }: Schemas["SheetSight"], home: unknown) {
      setProblem(problem);
      if (!state || waitingFor(id).some(({ action }) => action.type === "start")) return;
      // To a server's own log, everything is unsent.
      const marked = home === device && !!serverOf(id);
      const clear = <T extends { unsent: boolean }>(round: T) => ({
        ...round,
        unsent: marked && round.unsent,
      });
      const rounds = state.rounds.map(clear);
      const sheet = {
        ...state,
        rounds,
        current: state.current && clear(state.current),
        unsent: marked ? state.unsent : 0,
      };
      remember(id);
      if (match) setOther(sheet);
      else lastSeen.set({ ...lastSeen.get(), [id]: sheet });
    }
    return view({ id, match, rounds: whole ? ALL : LISTED, show });
  }, [id, match, whole, language(), via?.origin]);

  // The server would close the socket of a sheet that it has not been sent yet.
  const isThere = !!(cursor || onDevice) || !waitingFor(id).length;
  useEffect(() => {
    if (!via || !isThere) return;
    const socket = openSocket<Schemas["SheetFrame"]>(
      `${pathOf(id)}/socket?brief=true`,
      {
        ping: { type: "ping" },
        onConnection: setConnection,
        onFrame: (frame) => frame.type === "news" && catchUp(id),
      },
      via,
    );
    return socket.close;
  }, [id, via?.origin, isThere, connection === "gone" && cursor]);

  const scored = match ? (other?.id === id ? other : undefined) : latest;
  const waiting = waitingFor(id);
  const act: SheetProps["act"] = (...actions) => write(id, actions, scored?.clock);
  const errors = [homeOf(id) === device ? "device" : "server", "exchange"].map(
    (job) => failed[`${job} ${id}`]?.error,
  );
  const isUnreachable = (error?: { status: number }) => !!error && (!error.status || error.status >= 500);
  const fromServer = homeOf(id) === device ? errors.slice(1) : errors;
  // The device knows of no such sheet until it has heard from the server.
  const isAwaited = problem?.code === "sheet.not_found" && homeOf(id) === device && !!via && !errors[1];
  return {
    sheet: scored && withPending(scored, waiting),
    act,
    /** Changes that no rules have seen yet, and those that the server lacks. */
    waiting: waiting.length + (scored?.unsent ?? 0),
    offline: !!via && (connection === "offline" || fromServer.some(isUnreachable)),
    /** Why it cannot be shown, or stored. */
    error:
      errors.find((error) => error && (!scored || !fromServer.includes(error) || !isUnreachable(error))) ??
      (problem && !isAwaited ? new Error(problem.message) : undefined),
  };
}
