import { contentOf, discard } from "./download";
import { edition, type Part, root } from "./edition";
import type { FromWorker, Role, ToWorker } from "./messages";

const PARTS: Record<Role, Part[]> = {
  service: ["python", "service"],
  thinker: ["python", "service", "numpy", "engine", "kernel"],
};

export class NotDownloaded extends Error {}

export interface Launched {
  post(message: ToWorker): void;
  /** Ends the worker once it has saved its snapshot. */
  retire(): void;
}

interface Watcher {
  downloaded?(): void;
  heard(message: FromWorker): void;
  /** It was up, and is no more. */
  crashed(): void;
}

export function filesOf(role: Role): string[] {
  return PARTS[role].flatMap((part) => edition?.parts[part] ?? []);
}

/** Starts a worker with Python in it. It resolves when that takes messages. */
export async function launch(role: Role, watcher: Watcher): Promise<Launched> {
  const worker = new Worker(new URL("./worker/worker.ts", import.meta.url), { type: "module", name: role });
  const stop = () => worker.terminate();
  let running = false;
  const up = new Promise<void>((resolve, reject) => {
    function fail(error: Error) {
      stop();
      if (running) watcher.crashed();
      running = false;
      reject(error);
    }
    // An error with no message is a script that did not load.
    worker.onerror = ({ message }) => running || fail(message ? new Error(message) : new NotDownloaded());
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.type === "up") {
        performance.mark(`${role} up`, { detail: { restored: data.restored } });
        running = true;
        resolve();
      } else if (data.type !== "crashed") watcher.heard(data);
      else if (/dynamically imported|module script/i.test(data.reason)) fail(new NotDownloaded());
      else {
        console.error(data.reason);
        if (data.reason.includes("DamagedPack")) filesOf(role).forEach(discard);
        fail(new Error(data.reason));
      }
    };
  });

  async function feed() {
    const files = await Promise.all(filesOf(role).map(contentOf)).catch(() => {
      stop();
      throw new NotDownloaded();
    });
    watcher.downloaded?.();
    const packs = [...files];
    const kernel = role === "thinker" ? packs.pop() : undefined;
    const start: ToWorker = { type: "start", role, root, version: edition?.version ?? "", packs, kernel };
    worker.postMessage(start, files);
  }

  await Promise.all([feed(), up]);
  const post = (message: ToWorker) => worker.postMessage(message);
  return { post, retire: () => post({ type: "retire" }) };
}
