// Both of a tab's workers: the one that runs the service, and the one that thinks for it.
import type { FromWorker, Start, ToWorker } from "../messages";
import { boot, type Entry } from "./boot";
import { serve } from "./service";

const tell = (message: FromWorker) => postMessage(message);
const crashed = (error: unknown) => tell({ type: "crashed", reason: String(error) });

async function thinkFor(entry: Entry, kernel: ArrayBuffer) {
  await entry.load_kernel(new Uint8Array(kernel));
  return (message: ToWorker) => {
    if (message.type === "think")
      tell({ type: "thought", id: message.id, answer: entry.think(message.call) });
  };
}

async function start(how: Start) {
  const { entry, restored, saved } = await boot(how, crashed);
  const hear = how.kernel ? await thinkFor(entry, how.kernel) : serve(entry, tell);
  onmessage = async ({ data }) => {
    try {
      if (data.type === "retire") await saved.then(close);
      else await hear(data);
    } catch (error) {
      crashed(error);
    }
  };
  tell({ type: "up", restored });
}

onmessage = ({ data }) => start(data).catch(crashed);
