import { device } from "../device/backend";
import { hasOwnServer } from "../device/bundle";
import { isOnDevice, LOG_ID } from "../device/ids";
import { offline } from "../device/offline";
import { hostOf } from "../nearby/guest";
import { stored } from "../shell/storage";
import type { Backend } from "./transport";

export { device, hasOwnServer, isOnDevice };

export function serverAt(origin: string): Backend {
  return {
    origin,
    fetch(path, { method, body, lang, token, signal }) {
      const headers: Record<string, string> = { "Accept-Language": lang };
      if (typeof body === "string") headers["Content-Type"] = "application/json";
      if (token) headers.Authorization = `Bearer ${token}`;
      return fetch(origin + path, { method, body, headers, signal });
    },
    connect(path, listener) {
      const socket = new WebSocket(origin.replace(/^http/, "ws") + path);
      socket.onopen = () => listener.opened();
      socket.onmessage = ({ data }) => listener.heard(data);
      socket.onclose = ({ code }) => listener.closed(code);
      return {
        send(text) {
          if (socket.readyState !== WebSocket.OPEN) return false;
          socket.send(text);
          return true;
        },
        close() {
          socket.onopen = socket.onmessage = socket.onclose = null;
          socket.close();
        },
      };
    },
  };
}

/** The address that the user of a static site has given for a server. */
export const typedServer = stored("server", 1, "");

/** The server that this page came from, or else the one whose address was typed. */
export function server(): Backend | undefined {
  const origin = hasOwnServer ? location.origin : typedServer.get();
  return origin ? serverAt(origin) : undefined;
}

function needsServer(path: string, body: unknown): boolean {
  const seats = path === "/api/rooms" ? (body as { seats?: { kind: string }[] } | undefined)?.seats : [];
  return /^\/api\/(codes|invitation|health)\b/.test(path) || !!seats?.some(({ kind }) => kind === "friend");
}

/** Where a call goes that does not say. Nowhere, if it takes a server and this is a static site. */
export function backendFor(path: string, body?: unknown): Backend | undefined {
  const own = hasOwnServer ? serverAt(location.origin) : undefined;
  if (needsServer(path, body)) return own;
  const host = hostOf(LOG_ID.exec(path)?.[0] ?? "");
  if (host) return host;
  if (!own || isOnDevice(path)) return device;
  const theirs = LOG_ID.test(path) || /^\/api\/(rooms\/|sheets\b)/.test(path);
  return theirs || offline.get().phase !== "ready" ? own : device;
}
