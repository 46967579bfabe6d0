import { type FromWorker, TABS, type ToWorker } from "../messages";
import { faultOf, store } from "../store";
import type { Entry } from "./boot";
import { dropSnapshots } from "./snapshots";

/** `Service` in device/entry.py. */
interface Service {
  request(
    method: string,
    path: string,
    body: Uint8Array,
    lang: string,
    token: string,
  ): Promise<[status: number, headers: string, body: string | Uint8Array<ArrayBuffer>]>;
  open(id: number, path: string, lang: string): void;
  say(id: number, text?: string): void;
  hear(notice: string): void;
  wake(): void;
}

/** Starts the service, and returns what takes the page's messages. */
export function serve(entry: Entry, tell: (message: FromWorker) => void): (message: ToWorker) => void {
  const tabs = new BroadcastChannel(TABS);
  const thoughts = new Map<number, (answer?: Uint8Array) => void>();
  let count = 0;

  const host = {
    frame: (id: number, text: string) => tell({ type: "frame", id, text }),
    closed: (id: number, code: number) => tell({ type: "closed", id, code }),
    broadcast: (notice: string) => tabs.postMessage(notice),
    think: (call: Uint8Array) =>
      new Promise((settle) => {
        thoughts.set(++count, settle);
        tell({ type: "think", id: count, call });
      }),
    async store(name: keyof typeof store, json: string): Promise<string> {
      const call = () => (store[name] as (...values: unknown[]) => Promise<unknown>)(...JSON.parse(json));
      try {
        const result = await call().catch(async (error) => {
          if (faultOf(error) !== "full") throw error;
          await dropSnapshots();
          return call();
        });
        if (name.startsWith("add")) tell({ type: "stored" });
        return JSON.stringify({ result });
      } catch (error) {
        tell({ type: "stored", fault: faultOf(error) });
        return JSON.stringify({ fault: faultOf(error) });
      }
    },
  };
  const service = entry.Service(host) as Service;
  tabs.onmessage = ({ data }) => service.hear(data);

  return async (message) => {
    switch (message.type) {
      case "request": {
        const { id, method, path, lang, token } = message;
        const [status, headers, body] = await service.request(method, path, message.body, lang, token);
        return tell({ type: "reply", id, status, headers, body });
      }
      case "open":
        return service.open(message.id, message.path, message.lang);
      case "say":
        return service.say(message.id, message.text);
      case "wake":
        return service.wake();
      case "thought":
        thoughts.get(message.id)?.(message.answer);
        thoughts.delete(message.id);
    }
  };
}
