import type { State } from "../api/types";
import { usingPageStore } from "../shell/pageDatabase";
import { bundle } from "./bundle";

const MOST_KEPT = 20;

/** The last state of a table or sheet, to draw while Python starts. */
export async function lastFrame(path: string): Promise<string | undefined> {
  const found = await usingPageStore("frames", "readonly", (frames) => frames.get(path));
  return found && found.version === bundle?.version ? found.text : undefined;
}

export function rememberFrame(path: string, frame: { type: string }): void {
  const kept = { version: bundle?.version, text: JSON.stringify(covered(frame)) };
  void usingPageStore("frames", "readwrite", async (frames) => {
    if ((await frames.count()) > MOST_KEPT) await frames.clear();
    await frames.put(kept, path);
  });
}

export function forgetFrame(path: string): void {
  void usingPageStore("frames", "readwrite", (frames) => frames.delete(path));
}

/** Where people share the device, anyone may be the one who opens it next. */
function covered(frame: { type: string }): object {
  const { you } = frame as State;
  if (frame.type !== "state" || you.seats.length < 2) return frame;
  return { ...frame, you: { ...you, seat: null, hand: [], drawn: null, legal: [] } };
}
