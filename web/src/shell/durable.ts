// Browsers write localStorage to the disk seconds or minutes late, so one that is killed would lose
// the seat at a match that it has stored. Each value therefore has a second copy in IndexedDB.
import { usingPageStore } from "./pageDatabase";

const PATIENCE_MS = 1000;

interface Copy {
  key: string;
  text: string;
  stamp: number;
}

const stampKey = (key: string) => `${key} written`;
const stampOf = (key: string) => Number(localStorage.getItem(stampKey(key)));

/** `localStorage.setItem`, for keeps. */
export function setDurably(key: string, text: string): void {
  const copy: Copy = { key, text, stamp: Math.max(Date.now(), stampOf(key) + 1) };
  void usingPageStore("values", "readwrite", (values) => values.put(copy, key));
  write(copy);
}

/** Brings back what localStorage has lost. Call it before anything is written. */
export function recoverValues(): Promise<unknown> {
  const recovered = usingPageStore("values", "readonly", async (values) => {
    for (const copy of (await values.getAll()) as Copy[]) {
      if (copy.stamp <= stampOf(copy.key)) continue;
      write(copy);
      announceChange(copy.key);
    }
  });
  return Promise.race([recovered, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/** Has this tab's stores read a key again. The browser tells only the other tabs. */
export function announceChange(key: string): void {
  dispatchEvent(new StorageEvent("storage", { key }));
}

function write({ key, text, stamp }: Copy): void {
  localStorage.setItem(key, text);
  localStorage.setItem(stampKey(key), String(stamp));
}
