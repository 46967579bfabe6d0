import { createStore } from "../shell/store";
import { launch, type Launched, NotDownloaded } from "./launch";
import type { FromWorker, ToWorker } from "./messages";
import { callStore, type StoreFault } from "./storing";
import { t } from "./strings";
import { think } from "./thinker";

export interface Python {
  /** It is "unreachable" when its files would not come, and "broken" when it would not run. */
  phase: "off" | "downloading" | "starting" | "up" | "unreachable" | "broken";
  /** Why nothing is being stored. */
  fault?: StoreFault;
}

/** The worker in which this tab runs the service. */
export const python = createStore<Python>({ phase: "off" });

export type Answer = Extract<FromWorker, { type: "reply" | "frame" | "closed" }>;

interface Caller {
  heard(answer: Answer): void;
  failed(error: Error): void;
}

/** The requests and sockets that are open, by their ids. */
export const callers = new Map<number, Caller>();

/** Why this browser cannot run Python, if that is plain before anything is downloaded. */
export const unfit = !globalThis.WebAssembly
  ? "noWebAssembly"
  : !("DecompressionStream" in globalThis && "toSorted" in Array.prototype)
    ? "tooOld"
    : undefined;

export const whyBroken = () => t(unfit ?? "broken");

let starting: Promise<void> | undefined;
let worker: Launched | undefined;
let queued: ToWorker[] = [];

/** Starts Python, unless it is there already. It rejects with a sentence for the user. */
export function startDevice(): Promise<void> {
  if (starting) return starting;
  const downloading = (now: boolean) => python.set({ phase: now ? "downloading" : "starting" });
  const watcher = { downloading, heard, crashed: () => fail("off") };
  starting = (unfit ? Promise.reject(new Error(unfit)) : launch("service", watcher)).then(
    (launched) => {
      worker = launched;
      queued.splice(0).forEach(launched.post);
      python.set({ phase: "up" });
    },
    (error) => {
      throw fail(error instanceof NotDownloaded ? "unreachable" : "broken");
    },
  );
  // Most callers learn of a failure from `python`.
  const started = starting;
  started.catch(() => undefined);
  downloading(false);
  return started;
}

/** Messages wait, in order, until Python is up. */
export function post(message: ToWorker): void {
  if (worker) return worker.post(message);
  queued.push(message);
  // Sockets call again and again, and a browser that cannot run it would never rest.
  if (python.get().phase === "broken") setTimeout(() => starting || fail("broken"));
  else void startDevice();
}

function fail(phase: "off" | "unreachable" | "broken"): Error {
  starting = worker = undefined;
  queued = [];
  python.set({ phase });
  const error = new Error(phase === "broken" ? whyBroken() : t(phase === "off" ? "stopped" : phase));
  const told = [...callers.values()];
  callers.clear();
  told.forEach((caller) => caller.failed(error));
  return error;
}

function noteFault(fault?: StoreFault): void {
  if (fault !== python.get().fault) python.set({ ...python.get(), fault });
}

function heard(message: FromWorker): void {
  const asker = worker;
  if (message.type === "think") {
    void think(message.call).then((answer) => asker?.post({ type: "thought", id: message.id, answer }));
  } else if (message.type === "store") {
    const { id, name, json } = message;
    void callStore(name, json, noteFault).then((outcome) => asker?.post({ type: "stored", id, outcome }));
  } else if (message.type === "reply" || message.type === "frame" || message.type === "closed") {
    callers.get(message.id)?.heard(message);
  }
}

globalThis.document?.addEventListener("visibilitychange", () => {
  if (!document.hidden) worker?.post({ type: "wake" });
});
