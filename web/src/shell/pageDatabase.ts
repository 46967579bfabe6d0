import type { IDBPObjectStore } from "idb";
import { database } from "./database";

const STORES = ["values", "frames"] as const;
type Name = (typeof STORES)[number];

const transact = database("doublenine-page", (made) =>
  STORES.forEach((name) => made.createObjectStore(name)),
);

/** Small things that the page keeps in IndexedDB. It can do without each, so failure is silent. */
export function usingPageStore<Mode extends IDBTransactionMode, T>(
  name: Name,
  mode: Mode,
  work: (store: IDBPObjectStore<unknown, [Name], Name, Mode>) => Promise<T>,
): Promise<T | undefined> {
  return transact([name], mode, ({ store }) => work(store)).catch(() => undefined);
}
