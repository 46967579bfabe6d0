import { isGuestAt } from "../nearby/roles";
import { address, here } from "../shell/router";
import { createStore } from "../shell/store";
import { keep, lacking } from "./download";
import { bundle, hasOwnServer, root } from "./bundle";
import { isOnDevice } from "./ids";
import { filesOf } from "./launch";
import { weighRisk } from "./persistence";
import { python, startDevice, unfit } from "./python";
import { rehearseThinker } from "./thinker";
import { collectGarbage } from "./worker/memory";

const IDLE_MS = 2_000;
const RETRY_MS = 20_000;
const UPDATE_CHECK_MS = 3_600_000;

export interface Offline {
  /** It is "impossible" over plain HTTP, which has no service workers. */
  phase: "impossible" | "unasked" | "downloading" | "failed" | "ready";
  /** A newer bundle is whole and waits: "blocked" while another tab uses this one. */
  update?: "waiting" | "blocked";
}

const workers = bundle ? findWorkers() : undefined;

/** A service worker is installed only once all the files are here, and Python has run. */
export const offline = createStore<Offline>({
  phase: !workers ? "impossible" : workers.controller?.scriptURL === `${root}sw.js` ? "ready" : "unasked",
});

let registration: ServiceWorkerRegistration | undefined;
let touched = false;

function findWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

function change(part: Partial<Offline>): void {
  offline.set({ ...offline.get(), ...part });
}

function allFiles(): string[] {
  return bundle ? [...Object.keys(bundle.sizes), `assets/page-${bundle.version}.html`] : [];
}

/** Called once, as the app starts. */
export function prepareDevice(): void {
  if (!bundle) return;
  const { pathname } = here();
  const ready = offline.get().phase === "ready";
  const likely = pathname === "/" || pathname.startsWith("/sheet") || isOnDevice(pathname);
  // The host's phone does a guest's work.
  const isGuest = pathname === "/nearby" || isGuestAt(/^\/(?:r|sheet)\/(\w+)/.exec(pathname)?.[1] ?? "");
  if (!isGuest && (!hasOwnServer || (ready && likely))) void startDevice();
  void weighRisk();
  addEventListener("pointerdown", () => (touched = true), { once: true });
  addEventListener("keydown", () => (touched = true), { once: true });
  function whenIdle() {
    if (offline.get().phase !== "ready" || python.get().phase !== "up") return;
    unwatch.forEach((stop) => stop());
    setTimeout(() => rehearseThinker().catch(() => undefined), IDLE_MS);
  }
  const unwatch = [offline.watch(whenIdle), python.watch(whenIdle)];
  if (ready) {
    void register().catch(() => undefined);
    // Any other app on the same origin may have emptied the cache.
    void lacking(allFiles()).then((paths) => (paths.length ? makeOffline() : undefined));
  }

  // A guest at a server's table has better use for a poor connection.
  const sparing = (navigator as { connection?: { saveData?: boolean } }).connection?.saveData;
  function consider() {
    const wanted = !hasOwnServer || (!sparing && here().pathname === "/");
    if (wanted && offline.get().phase === "unasked") void makeOffline();
  }
  consider();
  address.watch(consider);
  const retry = () => offline.get().phase === "failed" && python.get().phase !== "broken" && makeOffline();
  addEventListener("online", retry);
  setInterval(retry, RETRY_MS);
}

/** Downloads the whole app. What a sheet and the easier levels need comes first. */
export async function makeOffline(): Promise<void> {
  if (offline.get().phase === "downloading") return;
  change({ phase: "downloading" });
  try {
    if (unfit) await startDevice();
    await Promise.all(filesOf("service").map(keep));
    await Promise.all([startDevice(), ...allFiles().map(keep)]);
    await register();
    change({ phase: "ready" });
    collectGarbage();
  } catch {
    change({ phase: "failed" });
  }
}

async function register(): Promise<void> {
  if (!workers) throw new Error("There are no service workers here.");
  // Asked for first, since some browsers will not register again without a network.
  const found = await workers.getRegistration(root);
  const own = found?.active && found.scope === root ? found : await workers.register(`${root}sw.js`);
  registration = own;
  if (!own.active) await activated(own.installing ?? own.waiting);

  const offer = () => own.waiting && change({ update: "waiting" });
  own.addEventListener("updatefound", () => own.installing?.addEventListener("statechange", offer));
  own.installing?.addEventListener("statechange", offer);
  offer();
  if (own.waiting && here().pathname === "/" && !touched) applyUpdate();

  let checkedAt = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - checkedAt < UPDATE_CHECK_MS) return;
    checkedAt = Date.now();
    own.update().catch(() => undefined);
  });
}

function activated(worker: ServiceWorker | null): Promise<void> {
  return new Promise((resolve, reject) => {
    if (!worker) reject(new Error("The service worker did not start."));
    worker?.addEventListener("statechange", () => {
      if (worker.state === "activated") resolve();
      if (worker.state === "redundant") reject(new Error("The service worker was not installed."));
    });
  });
}

/** Changes to the newer bundle, if no other tab is using this one. */
export function applyUpdate(): void {
  const waiting = registration?.waiting;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => change({ update: "blocked" });
  waiting?.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  waiting?.postMessage("take over", [port2]);
}
