import { useEffect, useRef, useState } from "preact/hooks";
import { api, ApiError } from "../api/http";
import { type Connection, openSocket } from "../api/socket";
import type { Schemas } from "../api/types";
import { language } from "../i18n";
import { toast } from "../shell/announcer";
import { stored } from "../shell/storage";
import { useStore } from "../shell/store";
import { remember } from "./memory";
import type { Command, Send, Sheet } from "./types";

const RETRY_MS = 2000;

type Addressed = Schemas["SheetCommand"];

/** Points that were tapped and are not yet stored. They wait out a lost connection and a reload. */
const outbox = stored<{ sheet: string; command: Addressed }[]>("sheetOutbox", 1, []);

/** A sheet, kept up to date, and the ways to write on it. Without `match`, its latest match. */
export function useSheet(id: string, match: string | null) {
  const [sheet, setSheet] = useState<Sheet>();
  const [connection, setConnection] = useState<Connection>("connecting");
  const waiting = useStore(outbox).filter((each) => each.sheet === id);
  const flushing = useRef(false);
  const path = `/api/sheets/${encodeURIComponent(id)}`;

  async function post(body: Addressed) {
    const { state, question } = await api<Schemas["SheetOutcome"]>(`${path}/commands`, { body });
    const shown = match ? Number(match) : state.matches - 1;
    // The socket may have brought something newer meanwhile.
    if (state.match === shown) setSheet((old) => (old && old.version > state.version ? old : state));
    return question;
  }

  async function flush() {
    if (flushing.current) return;
    flushing.current = true;
    for (let next; (next = outbox.get().find((each) => each.sheet === id));) {
      const { command } = next;
      try {
        const question = await post(command);
        if (question) toast(question.message);
      } catch (error) {
        if (!(error instanceof ApiError) || !error.status || error.status >= 429) break;
        toast(error);
      }
      outbox.set(outbox.get().filter((each) => each.command.id !== command.id));
    }
    flushing.current = false;
  }

  useEffect(() => {
    const query = `?lang=${language()}${match ? `&match=${Number(match) || 0}` : ""}`;
    const socket = openSocket<Schemas["SheetFrame"]>(`${path}/socket${query}`, {
      ping: { type: "ping" },
      onConnection: setConnection,
      onFrame: (frame) => frame.type === "sheet" && setSheet(frame),
    });
    const retry = setInterval(flush, RETRY_MS);
    return () => {
      socket.close();
      clearInterval(retry);
    };
  }, [id, match, language()]);

  useEffect(() => sheet && remember(sheet.id), [sheet?.id]);

  function addressed(command: Command): Addressed {
    const unique = crypto.getRandomValues(new Uint32Array(3)).join("-");
    return { ...command, id: unique, match: sheet?.match ?? 0 };
  }
  const send: Send = (command) => post(addressed(command));
  function queue(command: Command) {
    outbox.set([...outbox.get(), { sheet: id, command: addressed(command) }]);
    void flush();
  }
  return { sheet, connection, send, queue, waiting: waiting.length };
}
