import { backendFor, device } from "./backend";
import type { Backend, Line } from "./transport";

const NO_SUCH_THING = 4404;
/** A quiet socket is pinged after this long. */
const QUIET_MS = 2_000;
/** With no answer by then it is shown as offline, but a slow answer still counts. */
const PATIENCE_MS = 2_500;
const GIVE_UP_MS = 8_000;
const LONGEST_WAIT_MS = 4_000;

export type Connection = "connecting" | "online" | "offline" | "gone";

interface Handlers<Frame> {
  /** Called on every connection, the first included: say hello here. */
  onOpen?(): void;
  onFrame(frame: Frame): void;
  onConnection(connection: Connection): void;
  /** A frame that the server always answers. With it, a socket that died in silence is replaced. */
  ping?: object;
}

export interface Socket {
  /** False if there is no connection. Only a device whose Python is starting queues frames. */
  send(frame: object): boolean;
  close(): void;
}

/** A socket of JSON frames that comes back by itself after a drop, a restart or a phone's sleep. */
export function openSocket<Frame>(path: string, handlers: Handlers<Frame>, via?: Backend): Socket {
  const backend = via ?? backendFor(path) ?? device;
  // The device may take long to start, but it says so when it fails.
  const mayFallSilent = backend !== device;
  let line: Line | undefined;
  let failures = 0;
  let calledAt = 0;
  let awaiting = false;
  let timers: number[] = [];

  function after(delay: number, work: () => void) {
    timers.push(window.setTimeout(work, delay));
  }

  function stopWaiting() {
    timers.forEach(clearTimeout);
    timers = [];
    awaiting = false;
  }

  function hangUp() {
    stopWaiting();
    line?.close();
    line = undefined;
  }

  function lost() {
    hangUp();
    // A server that answers only to refuse is called less and less often, like one that is down.
    if (Date.now() - calledAt > 5_000) failures = 0;
    // The jitter keeps a restarted server from being met by everyone at once.
    after(Math.min(LONGEST_WAIT_MS, 250 * 2 ** failures++) * (0.6 + Math.random() * 0.4), connect);
    handlers.onConnection("offline");
  }

  function connect() {
    hangUp();
    calledAt = Date.now();
    awaiting = true;
    if (mayFallSilent) after(GIVE_UP_MS + PATIENCE_MS, lost);
    try {
      line = backend.connect(path, { opened: () => handlers.onOpen?.(), heard, closed });
    } catch {
      // An HTTPS page may not even try a server on plain HTTP.
      lost();
    }
  }

  function heard(text: string) {
    stopWaiting();
    if (mayFallSilent) after(QUIET_MS, probe);
    handlers.onConnection("online");
    handlers.onFrame(JSON.parse(text));
  }

  function closed(code: number) {
    if (code !== NO_SUCH_THING) return lost();
    close();
    handlers.onConnection("gone");
  }

  function send(frame: object) {
    return line?.send(JSON.stringify(frame)) ?? false;
  }

  function probe() {
    if (document.hidden) return;
    if (!line) return connect();
    if (awaiting || !mayFallSilent || !handlers.ping || !send(handlers.ping)) return;
    awaiting = true;
    after(PATIENCE_MS, () => handlers.onConnection("offline"));
    after(GIVE_UP_MS, lost);
  }

  const wakeUps = ["visibilitychange", "pageshow", "online", "offline"];
  wakeUps.forEach((name) => addEventListener(name, probe));

  function close() {
    hangUp();
    wakeUps.forEach((name) => removeEventListener(name, probe));
  }

  connect();
  return { send, close };
}
