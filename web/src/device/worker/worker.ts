// Both of a tab's workers: the one that runs the service, and the one that thinks for it.
import type { FromWorker, Start, ToWorker } from "../messages";
import { boot, type Entry } from "./boot";
import { collectGarbage } from "./memory";
import { serve } from "./service";

/** By then the move that was waiting for the start has been made. */
const TIDYING_MS = 1_000;

const tell = (message: FromWorker) => postMessage(message);
const crashed = (error: unknown) => tell({ type: "crashed", reason: String(error) });

async function thinkFor(entry: Entry, kernel: ArrayBuffer) {
  entry.use_extras();
  await entry.load_kernel(new Uint8Array(kernel));
  return (message: ToWorker) => {
    if (message.type === "think")
      tell({ type: "thought", id: message.id, answer: entry.think(message.call) });
  };
}

function askForFiles() {
  return new Promise<Extract<ToWorker, { type: "files" }>>((resolve) => {
    onmessage = ({ data }) => resolve(data);
    tell({ type: "needs files" });
  });
}

async function start(how: Start) {
  const asked = how.role === "thinker" ? askForFiles() : undefined;
  const packs = async () => (await (asked ?? askForFiles())).packs;
  const { entry, restored, saved, addPack } = await boot(how, packs, crashed);
  const kernel = (await asked)?.kernel;
  const hear = kernel ? await thinkFor(entry, kernel) : serve(entry, addPack, tell);
  onmessage = async ({ data }) => {
    try {
      if (data.type === "retire") await saved.then(close);
      else await hear(data);
    } catch (error) {
      crashed(error);
    }
  };
  tell({ type: "up", restored });
  void saved.then(() => setTimeout(collectGarbage, TIDYING_MS));
}

onmessage = ({ data }) => start(data).catch(crashed);
