import { type IDBPDatabase, openDB } from "idb";

let opening: Promise<IDBPDatabase> | undefined;

/** Small things that the page keeps in IndexedDB. It can do without each, so failure is silent. */
export async function usingPageDatabase<T>(
  work: (database: IDBPDatabase) => Promise<T>,
): Promise<T | undefined> {
  try {
    opening ??= openDB("doublenine-page", 1, {
      upgrade: (made) => ["values", "frames"].forEach((name) => made.createObjectStore(name)),
    });
    return await work(await opening);
  } catch {
    opening = undefined;
    return undefined;
  }
}
