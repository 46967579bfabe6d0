import { useEffect, useMemo } from "preact/hooks";
import type { Connection } from "../api/socket";
import type { State } from "../api/types";
import { here, navigate } from "../shell/router";
import { useStore } from "../shell/store";
import type { Line } from "./line";
import { lineTo } from "./presence";
import { amendTicket, tickets } from "./tickets";

/** A room as this browser sees it, and the way to act in it. */
export interface Session extends State {
  token: string | undefined;
  online: boolean;
  send: Line["send"];
}

/** A reserved seat's link holds its ticket. That is kept, and taken out of the address. */
function takeSeatLink(room: string): void {
  const token = /^#seat=([\w-]+)$/.exec(here().hash)?.[1];
  if (!token) return;
  amendTicket(room, { token });
  navigate(`/r/${room}`, { replace: true });
}

export function useSession(room: string): { session?: Session; connection: Connection } {
  const line = useMemo(() => lineTo(room), [room]);
  const token = useStore(tickets)[room]?.token;
  const { state, connection } = useStore(line.view);
  useEffect(() => {
    const takeLink = () => takeSeatLink(room);
    takeLink();
    amendTicket(room, { seen: Date.now(), hidden: false });
    line.greet();
    addEventListener("hashchange", takeLink);
    return () => removeEventListener("hashchange", takeLink);
  }, [line]);
  const phase = state?.room.phase;
  useEffect(
    () => void (phase && amendTicket(room, { seen: Date.now(), over: phase === "match_over" })),
    [phase],
  );
  const session = state && { ...state, token, send: line.send, online: connection === "online" };
  return { session, connection };
}
