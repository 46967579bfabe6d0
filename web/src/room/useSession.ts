import { useEffect, useRef, useState } from "preact/hooks";
import { type Connection, openSocket, type Socket } from "../api/socket";
import type { ClientFrame, Schemas, State } from "../api/types";
import { witness } from "../fair/witness";
import { language } from "../i18n";
import { toast } from "../shell/announcer";
import { useStore } from "../shell/store";
import { t } from "./strings";
import { amendTicket, tickets } from "./tickets";

/** A room as this browser sees it, and the way to act in it. */
export interface Session extends State {
  token: string | undefined;
  online: boolean;
  /** Resolves to whether the server did it. A refusal is shown to the player. */
  send(frame: ClientFrame): Promise<boolean>;
}

/** A repeated or late request changes nothing, and needs no apology. */
const STALE = "server.stale";

export function useSession(room: string): { session?: Session; connection: Connection } {
  const token = useStore(tickets)[room]?.token;
  const [state, setState] = useState<State>();
  const [connection, setConnection] = useState<Connection>("connecting");
  const socket = useRef<Socket | null>(null);
  const requests = useRef({ count: 0, waiting: new Map<number | null, (done: boolean) => void>() }).current;

  useEffect(() => {
    amendTicket(room, { seen: Date.now(), hidden: false });
    const line = openSocket<Schemas["ServerFrame"]>(`/api/rooms/${room}/socket`, {
      ping: { type: "ping" },
      onOpen: () => line.send({ type: "hello", token, lang: language() }),
      onConnection(now) {
        setConnection(now);
        if (now === "online") return;
        requests.waiting.forEach((settle) => settle(false));
        requests.waiting.clear();
      },
      onFrame(frame) {
        if (frame.type === "state") {
          // Here, not in an effect: a render may skip a state, and the deal's are over in a moment.
          witness(frame, line.send);
          return setState(frame);
        }
        if (frame.type === "change" || frame.type === "said") return;
        const settle = requests.waiting.get(frame.id);
        requests.waiting.delete(frame.id);
        if (frame.type === "error" && frame.problem.code !== STALE) toast(frame.problem.message);
        settle?.(frame.type === "ack");
      },
    });
    socket.current = line;
    return line.close;
  }, [room, token]);

  function send(frame: ClientFrame) {
    const id = ++requests.count;
    return new Promise<boolean>((settle) => {
      if (socket.current?.send({ ...frame, id })) return requests.waiting.set(id, settle);
      toast(t("offline"));
      settle(false);
    });
  }

  return { session: state && { ...state, token, send, online: connection === "online" }, connection };
}
