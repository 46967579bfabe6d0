import { type IDBPDatabase, openDB } from "idb";
import type { Start } from "../messages";
import { free, type Image } from "./memory";

// A snapshot only saves time, so every failure here is passed over.

const PATIENCE_MS = 3_000;

export interface Snapshot<Bytes = ArrayBuffer> {
  /** Of a worker that had imported all that it needs. */
  image: Image<Bytes>;
  /** The packs, unzipped. */
  archives?: Bytes[];
}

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

/** Snapshots are too large for the page's thread, so a frozen page may hold them (shell/database.ts). */
function usingUnlessHeld<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
  return new Promise((resolve) => {
    const givingUp = setTimeout(resolve, PATIENCE_MS);
    void using(async (database) => {
      await database.count("kept");
      clearTimeout(givingUp);
      return work(database);
    }).then(resolve);
  });
}

/** The one of this bundle, if it is kept. */
export function findSnapshot({ root, role, version }: Start): Promise<Snapshot | undefined> {
  const read = async (bytes: Blob | ArrayBuffer) => (bytes instanceof Blob ? bytes.arrayBuffer() : bytes);
  return usingUnlessHeld(async (database) => {
    const kept: Snapshot<Blob | ArrayBuffer> | undefined = await database.get("kept", [root, role, version]);
    if (!kept) return undefined;
    const [pages, archives] = await Promise.all([
      read(kept.image.pages),
      kept.archives && Promise.all(kept.archives.map(read)),
    ]);
    return { image: { ...kept.image, pages }, archives };
  });
}

/**
 * Keeps this one in place of any other of its role; or none. The image is used up, and the archives
 * are copied at once. A move may be waiting for the service, so that keeps its archives unzipped.
 */
export async function keepSnapshot({ root, role, version }: Start, snapshot?: Snapshot): Promise<void> {
  const blob = (bytes: ArrayBuffer) => new Blob([bytes]);
  const archives = role === "service" ? snapshot?.archives?.map(blob) : undefined;
  const image = snapshot?.image;
  await usingUnlessHeld(async (database) => {
    const put = (kept: Snapshot<Blob | ArrayBuffer>) => database.put("kept", kept, [root, role, version]);
    await database.delete("kept", IDBKeyRange.bound([root, role], [root, role, []]));
    // Safari's private windows store no blobs.
    if (image)
      await put({ image: { ...image, pages: blob(image.pages) }, archives }).catch(() => put({ image }));
  });
  if (image) free(image.pages);
}

/** Makes room for what cannot be made again. */
export async function dropSnapshots(): Promise<void> {
  await usingUnlessHeld((database) => database.clear("kept"));
}
