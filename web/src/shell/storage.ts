import { setDurably } from "./durable";
import { createStore, type Store } from "./store";

/** Why a value could not be kept. Play goes on without it, and the user is told. */
export const storageFault = createStore<"full" | "refused" | null>(null);

function kindOf(value: unknown): string {
  return Array.isArray(value) ? "array" : value === null ? "null" : typeof value;
}

/**
 * A store kept in the browser and shared by its tabs. The version is part of the key, so an older
 * page never overwrites what a newer one saved. Where storage is refused or full, the value lasts
 * as long as the page.
 */
export function stored<T>(name: string, version: number, fallback: T): Store<T> {
  const key = `doublenine.${name}.v${version}`;

  function read(): T {
    try {
      const value: unknown = JSON.parse(localStorage.getItem(key) ?? "");
      return fallback === null || kindOf(value) === kindOf(fallback) ? (value as T) : fallback;
    } catch {
      return fallback;
    }
  }

  const store = createStore(read());
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key === key) store.set(read());
  });
  return {
    ...store,
    set(value) {
      try {
        setDurably(key, JSON.stringify(value));
      } catch (error) {
        storageFault.set((error as Error).name === "QuotaExceededError" ? "full" : "refused");
      }
      store.set(value);
    },
  };
}
