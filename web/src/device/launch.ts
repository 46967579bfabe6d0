import { contentOf, discard } from "./download";
import { bundle, type Part, root } from "./bundle";
import type { FromWorker, Role, ToWorker } from "./messages";

const PARTS: Record<Role, Part[]> = {
  service: ["python", "service", "bytecode"],
  thinker: ["python", "service", "bytecode", "extras", "numpy", "engine", "kernel"],
};

export class NotDownloaded extends Error {}

export interface Launched {
  post(message: ToWorker): void;
  /** Ends the worker once it has saved its snapshot. */
  retire(): void;
}

interface Watcher {
  /** Told as a download begins and ends. A worker with a snapshot may need none. */
  downloading?(now: boolean): void;
  heard(message: FromWorker): void;
  /** It was up, and is no more. */
  crashed(): void;
}

export function filesOf(role: Role): string[] {
  return PARTS[role].flatMap((part) => bundle?.parts[part] ?? []);
}

/** Starts a worker with Python in it. It resolves when that takes messages. */
export function launch(role: Role, watcher: Watcher): Promise<Launched> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL("./worker/worker.ts", import.meta.url), { type: "module", name: role });
    const post = (message: ToWorker) => worker.postMessage(message);
    let [running, failed] = [false, false];

    function fail(error: Error) {
      failed = true;
      worker.terminate();
      if (running) watcher.crashed();
      running = false;
      reject(error);
    }

    function crashed(reason: string) {
      if (/dynamically imported|module script/i.test(reason)) return fail(new NotDownloaded());
      console.error(reason);
      if (reason.includes("DamagedPack")) filesOf(role).forEach(discard);
      fail(new Error(reason));
    }

    function feed(files: ArrayBuffer[]) {
      if (failed) return;
      watcher.downloading?.(false);
      const packs = [...files];
      const kernel = role === "thinker" ? packs.pop() : undefined;
      worker.postMessage({ type: "files", packs, kernel } satisfies ToWorker, files);
    }

    // An error with no message is a script that did not load.
    worker.onerror = ({ message }) => running || fail(message ? new Error(message) : new NotDownloaded());
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      switch (data.type) {
        case "needs files":
          watcher.downloading?.(true);
          return Promise.all(filesOf(role).map(contentOf)).then(feed, () => fail(new NotDownloaded()));
        case "needs extras":
          return contentOf(bundle?.parts.extras ?? "")
            .catch(() => undefined)
            .then((pack) => post({ type: "extras", id: data.id, pack }));
        case "up":
          running = true;
          return resolve({ post, retire: () => post({ type: "retire" }) });
        case "crashed":
          return crashed(data.reason);
        default:
          return watcher.heard(data);
      }
    };
    post({
      type: "start",
      role,
      root,
      version: bundle?.version ?? "",
      touchPoints: navigator.maxTouchPoints,
    });
  });
}
