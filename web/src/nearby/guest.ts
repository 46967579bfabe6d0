// The third home of the service, beside a server and this device: the host's phone.
import type { Backend, Listener } from "../api/transport";
import { language } from "../i18n";
import { t } from "../device/strings";
import type { Link } from "./link";
import type { Message } from "./messages";
import { isGuestAt, reaches } from "./roles";

const ABNORMAL = 1006;

interface Call {
  heard(message: Message): void;
  dropped(): void;
}

interface Host extends Backend {
  /** Takes a new link in the place of the last, and gives what must hear its messages. */
  use(link: Link): (message: Message) => void;
}

const hosts = new Map<string, Host>();

/** The phone that has this table or sheet, if that is another one. */
export function hostOf(subject: string): Host | undefined {
  if (!isGuestAt(subject)) return undefined;
  if (!hosts.has(subject)) hosts.set(subject, newHost(subject));
  return hosts.get(subject);
}

function newHost(subject: string): Host {
  const calls = new Map<number, Call>();
  let link: Link | undefined;
  let count = 0;

  const isUp = () => link?.reach.get() === "up";

  function followReach() {
    reaches.set({ ...reaches.get(), [subject]: link?.reach.get() });
    // Whatever waits to try again need wait no longer.
    if (isUp()) return void setTimeout(() => dispatchEvent(new Event("online")));
    const dropped = [...calls];
    calls.clear();
    for (const [id, call] of dropped) {
      link?.send({ type: "closed", id, code: ABNORMAL });
      call.dropped();
    }
  }

  function socketFor(id: number, listener: Listener): Call {
    return {
      dropped: () => listener.closed(ABNORMAL),
      heard({ head, body }) {
        if (head.type === "frame") listener.heard(new TextDecoder().decode(body));
        else if (head.type === "closed" && calls.delete(id)) listener.closed(head.code);
      },
    };
  }

  return {
    origin: "",

    use(next) {
      link?.end();
      link = next;
      next.reach.watch(followReach);
      followReach();
      return (message) => "id" in message.head && calls.get(message.head.id)?.heard(message);
    },

    async fetch(path, { method, body, lang, token, signal }) {
      const content = body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : body;
      return new Promise((resolve, reject) => {
        const id = ++count;
        const dropped = () => (calls.delete(id), reject(new Error(t("hostAway"))));
        if (!isUp() || !link?.send({ type: "request", id, method, path, lang, token }, content))
          return dropped();
        signal?.addEventListener("abort", dropped);
        calls.set(id, {
          dropped,
          heard({ head, body }) {
            if (head.type !== "reply") return dropped();
            calls.delete(id);
            resolve(new Response(body.length ? body : null, head));
          },
        });
      });
    },

    connect(path, listener) {
      const id = ++count;
      const isSent = isUp() && link?.send({ type: "open", id, path, lang: language() });
      calls.set(id, socketFor(id, listener));
      queueMicrotask(() => {
        if (isSent && calls.has(id)) listener.opened();
        else if (calls.delete(id)) listener.closed(ABNORMAL);
      });
      return {
        send: (text) => calls.has(id) && !!link?.send({ type: "frame", id }, text),
        close: () => void (calls.delete(id) && link?.send({ type: "closed", id, code: 1000 })),
      };
    },
  };
}
