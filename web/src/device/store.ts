import type { DBSchema } from "idb";
import { database, isFull, isLost } from "../shell/database";

export interface Log {
  id: string;
  kind: string;
  code: string;
}

interface Schema extends DBSchema {
  logs: { key: string; value: Log; indexes: { code: string } };
  /** JSON texts, by log and number. The key is the only lock: of two tabs that add one, one fails. */
  entries: { key: [string, number]; value: string };
}

const transact = database<Schema>(
  "doublenine",
  (made) => {
    made.createObjectStore("logs", { keyPath: "id" }).createIndex("code", "code", { unique: true });
    made.createObjectStore("entries");
  },
  { durability: "strict" },
);

async function add(log: Log | null, id: string, seq: number, texts: string[]): Promise<boolean> {
  try {
    await transact(["logs", "entries"], "readwrite", (write) =>
      Promise.all([
        log && write.objectStore("logs").add(log),
        ...texts.map((text, at) => write.objectStore("entries").add(text, [id, seq + at])),
      ]),
    );
    return true;
  } catch (error) {
    if ((error as Error).name === "ConstraintError") return false;
    throw error;
  }
}

export function faultOf(error: unknown): "full" | "lost" | "refused" {
  return isFull(error) ? "full" : isLost(error) ? "lost" : "refused";
}

/** The device's logs: the `Store` of device/store.py. */
export const store = {
  addLog: (log: Log, texts: string[]) => add(log, log.id, 0, texts),
  addEntries: (id: string, seq: number, texts: string[]) => add(null, id, seq, texts),
  findLog: (key: "id" | "code", value: string) =>
    transact(["logs"], "readonly", ({ store }) => (key === "id" ? store : store.index(key)).get(value)),
  entries: (id: string, start: number) =>
    transact(["entries"], "readonly", ({ store }) =>
      store.getAll(IDBKeyRange.bound([id, start], [id, Infinity])),
    ),
  logs: () => transact(["logs"], "readonly", ({ store }) => store.getAll()),
};

export type LogStore = typeof store;
