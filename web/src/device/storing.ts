// The page stores for its worker: shell/database.ts says why.
import { protectData } from "./persistence";
import { faultOf, type LogStore, store } from "./store";
import { dropSnapshots } from "./worker/snapshots";

const PATIENCE_MS = 10_000;

/** The store is "held" while a call waits, as it does behind a tab that the phone has suspended. */
export type StoreFault = ReturnType<typeof faultOf> | "held";

let failure: StoreFault | undefined;
let overdue = 0;

/** Makes a call of device/entry.py, in JSON both ways, and tells what now stands in the way of saving. */
export async function callStore(
  name: keyof LogStore,
  json: string,
  tell: (fault?: StoreFault) => void,
): Promise<string> {
  const call = () => (store[name] as (...values: unknown[]) => Promise<unknown>)(...JSON.parse(json));
  let isOverdue = false;
  const timer = setTimeout(() => {
    isOverdue = true;
    overdue++;
    tell("held");
  }, PATIENCE_MS);
  try {
    const result = await call().catch(async (error) => {
      if (faultOf(error) !== "full") throw error;
      await dropSnapshots();
      return call();
    });
    if (name.startsWith("add")) {
      failure = undefined;
      protectData();
    }
    return JSON.stringify({ result });
  } catch (error) {
    failure = faultOf(error);
    return JSON.stringify({ fault: failure });
  } finally {
    clearTimeout(timer);
    if (isOverdue) overdue--;
    tell(overdue ? "held" : failure);
  }
}
