import type { Backend, Line, Listener } from "../api/transport";
import type { State } from "../api/types";
import { language } from "../i18n";
import { createStore } from "../shell/store";
import { contentOf } from "./download";
import { bundle } from "./bundle";
import { forgetFrame, lastFrame, rememberFrame } from "./lastFrames";
import { callers, post, python } from "./python";
import { hasSearcher, startThinker } from "./thinker";

const ABNORMAL = 1006;

/** What waits for Python: nothing, a page, or something that the user has done. */
export const held = createStore<"nothing" | "page" | "tap">("nothing");

let count = 0;

function hold(what: "page" | "tap"): void {
  if (python.get().phase !== "up" && held.get() !== "tap") held.set(what);
}

python.watch(() => ["downloading", "starting"].includes(python.get().phase) || held.set("nothing"));

/** The service in this browser. */
export const device: Backend = {
  origin: "",

  async fetch(path, { method, body, lang, token = "", signal }) {
    const written = path === "/api/catalogue" && bundle?.catalogues[lang];
    const ready = written && (await contentOf(written).catch(() => undefined));
    if (ready) return new Response(ready, { headers: { "Content-Type": "application/json" } });
    const bytes =
      body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : new TextEncoder().encode(body);
    return new Promise((resolve, failed) => {
      const id = ++count;
      signal?.addEventListener("abort", () => failed(signal.reason));
      callers.set(id, {
        failed,
        heard(reply) {
          if (reply.type !== "reply") return;
          callers.delete(id);
          resolve(new Response(reply.body, { status: reply.status, headers: JSON.parse(reply.headers) }));
        },
      });
      post({ type: "request", id, method, path, body: bytes, lang, token });
      hold("page");
    });
  },

  connect(path, listener) {
    let isOpen = true;
    let kind: string | undefined;
    function note(text: string) {
      const frame = JSON.parse(text);
      // The first frame that is no answer shows what a state is called on this socket.
      if (frame.type !== "ack" && frame.type !== "error") kind ??= frame.type;
      if (frame.type !== kind) return;
      rememberFrame(path, frame);
      if (kind === "state" && hasSearcher((frame as State).room)) void startThinker();
    }
    const line = openLine(path, language(), {
      heard(text) {
        listener.heard(text);
        note(text);
      },
      closed(code) {
        isOpen = false;
        if (code !== ABNORMAL) forgetFrame(path);
        listener.closed(code);
      },
    });
    hold("page");
    queueMicrotask(async () => {
      if (isOpen) listener.opened();
      const last = python.get().phase !== "up" && (await lastFrame(path));
      if (last && !kind && isOpen) listener.heard(last);
    });
    return {
      send(text) {
        if (isOpen && !/"type":"(hello|ping)"/.test(text)) hold("tap");
        return line.send(text);
      },
      close() {
        isOpen = false;
        line.close();
      },
    };
  },
};

/** A socket that is open at once. It keeps no last state and shows none, so it may be a guest's. */
export function openLine(path: string, lang: string, listener: Omit<Listener, "opened">): Line {
  const id = ++count;
  callers.set(id, {
    failed: () => listener.closed(ABNORMAL),
    heard(answer) {
      if (answer.type === "frame") listener.heard(answer.text);
      else if (answer.type === "closed" && callers.delete(id)) listener.closed(answer.code);
    },
  });
  post({ type: "open", id, path, lang });
  return {
    send(text) {
      if (callers.has(id)) post({ type: "say", id, text });
      return callers.has(id);
    },
    close() {
      if (callers.delete(id)) post({ type: "say", id });
    },
  };
}
