import type { Room } from "../api/types";
import { stored } from "../shell/storage";
import { createStore } from "../shell/store";
import { bundle } from "./bundle";
import { launch, type Launched, NotDownloaded } from "./launch";

const RETRY_MS = 3_000;

/** Whether a bot or the coach is waiting for the engine, and why. */
export const engine = createStore<"unwanted" | "coming" | "unreachable">("unwanted");

const rehearsed = stored("engine-rehearsed", 1, "");

let thinker: Promise<Launched> | undefined;
let up = false;
let wanted = false;
let count = 0;
const waiting = new Map<number, (answer?: Uint8Array) => void>();

/** Whether a level at this table thinks with the engine. */
export const hasSearcher = ({ seats }: Room) => seats.some(({ bot }) => bot === "hard" || bot === "expert");

/** Starts the worker in which the stronger bots and the coach think, unless it is there. */
export function startThinker(): Promise<Launched> {
  wanted = true;
  return started();
}

/** Gets a bundle's slow first start over before anybody waits for it, and frees the memory. */
export async function rehearseThinker(): Promise<void> {
  if (rehearsed.get() === bundle?.version) return;
  const worker = await started();
  rehearsed.set(bundle?.version ?? "");
  if (wanted) return;
  worker.retire();
  forget();
}

function started(): Promise<Launched> {
  if (thinker) return thinker;
  thinker = launch("thinker", {
    heard(message) {
      if (message.type !== "thought") return;
      waiting.get(message.id)?.(message.answer);
      waiting.delete(message.id);
    },
    crashed: forget,
  });
  thinker.then(() => (up = true), forget);
  return thinker;
}

function forget(): void {
  thinker = undefined;
  up = false;
  waiting.forEach((settle) => settle());
  waiting.clear();
}

/** The answer to a pickled call; nothing, if the engine cannot run here. */
export async function think(call: Uint8Array): Promise<Uint8Array | undefined> {
  // A bot that is given no answer makes any move at all, so a poor connection is waited out.
  for (let crashes = 0; crashes < 2;) {
    try {
      if (!up && engine.get() === "unwanted") engine.set("coming");
      const worker = await startThinker();
      engine.set("unwanted");
      const id = ++count;
      const answer = new Promise<Uint8Array | undefined>((settle) => waiting.set(id, settle));
      worker.post({ type: "think", id, call });
      if (await answer) return answer;
      crashes++;
    } catch (error) {
      if (!(error instanceof NotDownloaded)) crashes++;
      else {
        engine.set("unreachable");
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }
  engine.set("unwanted");
  return undefined;
}
