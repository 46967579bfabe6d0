import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { StoreFault } from "./messages";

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

type Database = IDBPDatabase<Schema>;

let opening: Promise<Database> | undefined;

function open(): Promise<Database> {
  return openDB<Schema>("doublenine", 1, {
    upgrade(database) {
      database.createObjectStore("logs", { keyPath: "id" }).createIndex("code", "code", { unique: true });
      database.createObjectStore("entries");
    },
    blocking: close,
    terminated: close,
  });
}

function close(): void {
  opening?.then((database) => database.close()).catch(() => undefined);
  opening = undefined;
}

/** Safari drops the connection of a page that has slept, so a failure gets one more try. */
async function using<T>(work: (database: Database) => Promise<T>): Promise<T> {
  try {
    return await work(await (opening ??= open()));
  } catch (error) {
    if (faultOf(error) === "full") throw error;
    close();
    return work(await (opening ??= open()));
  }
}

function add(log: Log | null, id: string, seq: number, texts: string[]): Promise<boolean> {
  return using(async (database) => {
    const write = database.transaction(["logs", "entries"], "readwrite", { durability: "strict" });
    const added = [
      log && write.objectStore("logs").add(log),
      ...texts.map((text, at) => write.objectStore("entries").add(text, [id, seq + at])),
    ];
    try {
      await Promise.all([...added, write.done]);
      return true;
    } catch (error) {
      const cause = write.error ?? (error as Error);
      if (cause.name === "ConstraintError") return false;
      throw cause;
    }
  });
}

export function faultOf(error: unknown): StoreFault {
  return (error as Error | undefined)?.name === "QuotaExceededError" ? "full" : "refused";
}

/** The device's logs: the `Store` of device/store.py. */
export const store = {
  addLog: (log: Log, texts: string[]) => add(log, log.id, 0, texts),
  addEntries: (id: string, seq: number, texts: string[]) => add(null, id, seq, texts),
  findLog: (key: "id" | "code", value: string) =>
    using((database) =>
      key === "id" ? database.get("logs", value) : database.getFromIndex("logs", key, value),
    ),
  entries: (id: string, start: number) =>
    using((database) => database.getAll("entries", IDBKeyRange.bound([id, start], [id, Infinity]))),
  logs: () => using((database) => database.getAll("logs")),
};

export type LogStore = typeof store;
