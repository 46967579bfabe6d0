import { isOnDevice } from "../api/backend";
import { get } from "../api/http";
import { type Connection, openSocket } from "../api/socket";
import type { ClientFrame, Schemas, State } from "../api/types";
import { witness } from "../fair/witness";
import { language } from "../i18n";
import { toast } from "../shell/announcer";
import { createStore, type Store } from "../shell/store";
import { hear } from "../talk/heard";
import { changed, covered, UNFETCHED, withScores } from "./frames";
import { finishJoining } from "./joining";
import { t } from "./strings";
import { tickets } from "./tickets";

/** The connection to one room. It belongs to no page, so that a player can look elsewhere. */
export interface Line {
  room: string;
  view: Store<{ state?: State; connection: Connection }>;
  /** Resolves to whether the server did it. A refusal is shown to the player. */
  send(frame: ClientFrame): Promise<boolean>;
  /** Tells the server of a new token or language, if there is one. */
  greet(): void;
  /** Hides the hand that is showing, where several people share the device. */
  cover(): void;
  close(): void;
}

/** A repeated or late request changes nothing, and needs no apology. */
const STALE = "server.stale";

export function openLine(room: string): Line {
  const view: Line["view"] = createStore({ connection: "connecting" });
  const waiting = new Map<number | null, (done: boolean) => void>();
  let requests = 0;
  let greeted = "";
  let fetching = false;

  const show = (state: State) => view.set({ ...view.get(), state });

  function greet() {
    const token = tickets.get()[room]?.token;
    // The device keeps whole states, to draw while it starts.
    const hello = { type: "hello", token, lang: language(), talk: true, brief: !isOnDevice(room) };
    if (greeted !== JSON.stringify(hello) && socket.send(hello)) greeted = JSON.stringify(hello);
  }

  async function fetchScores(match: number) {
    fetching = true;
    const scores = await get("/api/rooms/{room}/scores", { path: { room }, query: { match } }).catch(
      () => null,
    );
    fetching = false;
    const { state } = view.get();
    if (!scores || state?.room.match !== match) return;
    const own = state.room.scores.slice(state.room.scores_from);
    show(withScores({ ...state, room: { ...state.room, scores: own } }, scores.rows));
  }

  function follow(frame: State | Schemas["Change"]) {
    const before = view.get().state;
    const known = frame.type === "state" && before?.room.match === frame.room.match ? before.room.scores : [];
    const state = frame.type === "state" ? withScores(frame, known) : before && changed(before, frame);
    if (!state) return;
    // Here, not in an effect: a render may skip a state, and the deal's are over in a moment.
    witness(state, socket.send);
    show(state);
    if (frame.type === "change") return;
    finishJoining(state.room, !before);
    if (!fetching && state.room.scores.includes(UNFETCHED)) void fetchScores(state.room.match);
  }

  const socket = openSocket<Schemas["ServerFrame"]>(`/api/rooms/${room}/socket`, {
    ping: { type: "ping" },
    onOpen() {
      greeted = "";
      greet();
    },
    onConnection(connection) {
      if (connection !== view.get().connection) view.set({ ...view.get(), connection });
      if (connection === "online") return;
      waiting.forEach((settle) => settle(false));
      waiting.clear();
    },
    onFrame(frame) {
      if (frame.type === "state" || frame.type === "change") return follow(frame);
      if (frame.type === "said") return hear(frame, view.get().state);
      const settle = waiting.get(frame.id);
      waiting.delete(frame.id);
      if (frame.type === "error" && frame.problem.code !== STALE) toast(frame.problem.message);
      settle?.(frame.type === "ack");
    },
  });
  const stopWatching = tickets.watch(greet);

  return {
    room,
    view,
    greet,
    send(frame) {
      const id = ++requests;
      return new Promise<boolean>((settle) => {
        if (socket.send({ ...frame, id })) return waiting.set(id, settle);
        toast(t("offline"));
        settle(false);
      });
    },
    cover() {
      const { state } = view.get();
      if (!state || covered(state) === state) return;
      show(covered(state));
      socket.send({ type: "look", seat: null });
    },
    close() {
      stopWatching();
      socket.close();
    },
  };
}
