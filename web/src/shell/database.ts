// WebKit freezes a page that is left, and every later page then waits for ever behind its unfinished
// transactions. A page can abort its own as it goes, but a worker gets no time to, and a worker that
// is ended between two can lock a database until the browser restarts. So what must never be locked
// is opened here, on the page's thread.
import { type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from "idb";

const RELOADED = "doublenine-reloaded";
const RELOAD_MS = 60_000;

const unfinished = new Set<{ abort(): void }>();
let shown = Promise.resolve();
let isLeft = false;

globalThis.addEventListener?.("pagehide", () => {
  isLeft = true;
  shown = new Promise<unknown>((resolve) => addEventListener("pageshow", resolve, { once: true })).then(
    () => void (isLeft = false),
  );
  unfinished.forEach(abort);
});

function abort(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // It has ended, or will without the page.
  }
}

function watch(transaction: { abort(): void; done: Promise<void> }): void {
  const forget = () => unfinished.delete(transaction);
  unfinished.add(transaction);
  transaction.done.then(forget, forget);
}

export function isFull(error: unknown): boolean {
  return (error as Error | undefined)?.name === "QuotaExceededError";
}

/** WebKit's process that holds the databases has gone. Before Safari 26.5, no page gets it back. */
export function isLost(error: unknown): boolean {
  const { name, message } = (error ?? {}) as Error;
  return name === "UnknownError" && /connection.*lost/i.test(message);
}

function reloadOnce(): void {
  try {
    if (Date.now() - Number(sessionStorage.getItem(RELOADED)) < RELOAD_MS) return;
    sessionStorage.setItem(RELOADED, String(Date.now()));
    location.reload();
  } catch {
    // With nowhere to note it, the page would be loaded again for ever.
  }
}

/** An IndexedDB database, as the function that runs a transaction in it and waits for its end. */
export function database<Schema>(
  name: string,
  furnish: (made: IDBPDatabase<Schema>) => void,
  options?: IDBTransactionOptions,
) {
  let opening: Promise<IDBPDatabase<Schema>> | undefined;

  function open() {
    return openDB<Schema>(name, 1, {
      upgrade(made, _old, _new, transaction) {
        watch(transaction);
        furnish(made);
      },
      blocking: close,
      terminated: close,
    });
  }

  function close(): void {
    opening?.then((opened) => opened.close()).catch(() => undefined);
    opening = undefined;
  }

  return async function transact<Stores extends StoreNames<Schema>[], Mode extends IDBTransactionMode, T>(
    stores: [...Stores],
    mode: Mode,
    work: (transaction: IDBPTransaction<Schema, Stores, Mode>) => Promise<T>,
  ): Promise<T> {
    // Safari drops the connection of a page that has slept, so a failure gets one more try.
    for (let failures = 0; ;) {
      await shown;
      let transaction: IDBPTransaction<Schema, Stores, Mode> | undefined;
      const visit = shown;
      try {
        const opened = await (opening ??= open());
        if (isLeft) continue;
        transaction = opened.transaction(stores as Stores, mode, options);
        watch(transaction);
        const [result] = await Promise.all([work(transaction), transaction.done]);
        return result;
      } catch (error) {
        const cause = transaction?.error ?? (error as Error);
        if (transaction) abort(transaction);
        if (isFull(cause) || cause.name === "ConstraintError") throw cause;
        close();
        // Being left is no failure: the work is done again if the page comes back.
        if (visit !== shown || !failures++) continue;
        if (isLost(cause)) reloadOnce();
        throw cause;
      }
    }
  };
}
