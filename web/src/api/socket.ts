const NO_SUCH_THING = 4404;
const PING_EVERY_MS = 15_000;
const PATIENCE_MS = 5_000;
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
  /** False if there is no connection; nothing is queued. */
  send(frame: object): boolean;
  close(): void;
}

/** A socket of JSON frames that comes back by itself after a drop, a restart or a phone's sleep. */
export function openSocket<Frame>(path: string, handlers: Handlers<Frame>): Socket {
  let socket: WebSocket | undefined;
  let failures = 0;
  let calledAt = 0;
  let retry: number | undefined;
  let deadline: number | undefined;

  function hangUp() {
    clearTimeout(retry);
    clearTimeout(deadline);
    deadline = undefined;
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = undefined;
  }

  function lost() {
    hangUp();
    handlers.onConnection("offline");
    // A server that answers only to refuse is called less and less often, like one that is down.
    if (Date.now() - calledAt > PATIENCE_MS) failures = 0;
    // The jitter keeps a restarted server from being met by everyone at once.
    retry = window.setTimeout(
      connect,
      Math.min(LONGEST_WAIT_MS, 250 * 2 ** failures++) * (0.6 + Math.random() * 0.4),
    );
  }

  function connect() {
    hangUp();
    calledAt = Date.now();
    socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    deadline = window.setTimeout(lost, 2 * PATIENCE_MS);
    socket.onopen = () => handlers.onOpen?.();
    socket.onmessage = ({ data }) => {
      clearTimeout(deadline);
      deadline = undefined;
      handlers.onConnection("online");
      handlers.onFrame(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      if (code !== NO_SUCH_THING) return lost();
      close();
      handlers.onConnection("gone");
    };
  }

  function send(frame: object) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(frame));
    return true;
  }

  function probe() {
    if (document.hidden) return;
    if (!socket) connect();
    else if (handlers.ping && send(handlers.ping)) deadline ??= window.setTimeout(lost, PATIENCE_MS);
  }

  const heartbeat = setInterval(probe, PING_EVERY_MS);
  const wakeUps = ["visibilitychange", "pageshow", "online", "offline"];
  wakeUps.forEach((name) => addEventListener(name, probe));

  function close() {
    hangUp();
    clearInterval(heartbeat);
    wakeUps.forEach((name) => removeEventListener(name, probe));
  }

  connect();
  return { send, close };
}
