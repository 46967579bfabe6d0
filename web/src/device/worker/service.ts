import { type FromWorker, TABS, type ToWorker } from "../messages";
import type { LogStore } from "../store";
import type { Entry } from "./boot";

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
export function serve(
  entry: Entry,
  addPack: (pack: ArrayBuffer) => Promise<void>,
  tell: (message: FromWorker) => void,
): (message: ToWorker) => void {
  const tabs = new BroadcastChannel(TABS);
  const asked = new Map<number, (answer: unknown) => void>();
  let count = 0;

  function ask(
    question: Extract<FromWorker, { type: "think" | "store" | "needs extras" }>,
  ): Promise<unknown> {
    tell(question);
    return new Promise((resolve) => asked.set(question.id, resolve));
  }

  function settle(id: number, answer: unknown) {
    asked.get(id)?.(answer);
    asked.delete(id);
  }

  const host = {
    frame: (id: number, text: string) => tell({ type: "frame", id, text }),
    closed: (id: number, code: number) => tell({ type: "closed", id, code }),
    broadcast: (notice: string) => tabs.postMessage(notice),
    think: (call: Uint8Array) => ask({ type: "think", id: ++count, call }),
    store: (name: keyof LogStore, json: string) => ask({ type: "store", id: ++count, name, json }),
    async extras() {
      const pack = await ask({ type: "needs extras", id: ++count });
      if (pack) await addPack(pack as ArrayBuffer);
      return !!pack;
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
        return settle(message.id, message.answer);
      case "stored":
        return settle(message.id, message.outcome);
      case "extras":
        return settle(message.id, message.pack);
    }
  };
}
