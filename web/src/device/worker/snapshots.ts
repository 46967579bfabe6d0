import { type IDBPDatabase, openDB } from "idb";
import type { Start } from "../messages";

// A snapshot only saves time, so every failure here is passed over.

async function using<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
  let database: IDBPDatabase | undefined;
  try {
    database = await openDB("doublenine-snapshots", 1, { upgrade: (made) => made.createObjectStore("kept") });
    return await work(database);
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}

/** The memory of a worker that had imported all that it needs, if one of this edition is kept. */
export function findSnapshot({ root, role, version }: Start): Promise<ArrayBuffer | undefined> {
  return using((database) => database.get("kept", [root, role, version]));
}

/** Keeps this one in place of any other of its role; or none. */
export async function keepSnapshot({ root, role, version }: Start, memory?: ArrayBuffer): Promise<void> {
  await using(async (database) => {
    await database.delete("kept", IDBKeyRange.bound([root, role], [root, role, []]));
    if (memory) await database.put("kept", memory, [root, role, version]);
  });
}

/** Makes room for what cannot be made again. */
export async function dropSnapshots(): Promise<void> {
  await using((database) => database.clear("kept"));
}
