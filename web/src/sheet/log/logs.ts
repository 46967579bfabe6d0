/** Each sheet's log, in the store that the device's Python reads too. Writing needs no Python. */
import { TABS } from "../../device/messages";
import type { LogStore } from "../../device/store";
import { callStore, type StoreFault } from "../../device/storing";
import { stored } from "../../shell/storage";
import { createStore } from "../../shell/store";
import { randomHex } from "../ids";
import type { Change } from "../types";
import { Replica } from "./replica";

const device = stored("sheetDevice", 1, "");
const skew = stored("sheetSkew", 1, 0);
/** Changes that no log has stored yet. A page can be left before IndexedDB has answered. */
export const outbox = stored<{ sheet: string; change: Change }[]>("sheetChanges", 1, []);
const openLogs = new Map<string, Replica>();
const tabs = globalThis.document && new BroadcastChannel(TABS);

/** The sheet whose log has just grown. */
export const grown = createStore("");
/** Why logs are not being stored. They then last as long as the page, and still go to their hosts. */
export const logFault = createStore<StoreFault | undefined>(undefined);

export function thisDevice(): string {
  if (!device.get()) device.set(randomHex(5));
  return device.get();
}

async function call<Name extends keyof LogStore>(
  name: Name,
  ...given: Parameters<LogStore[Name]>
): Promise<Awaited<ReturnType<LogStore[Name]>>> {
  const tell = (fault?: StoreFault) => fault !== logFault.get() && logFault.set(fault);
  const { result, fault } = JSON.parse(await callStore(name, JSON.stringify(given), tell));
  if (fault) throw new Error(fault);
  return result;
}

/** It has what is stored once it has been saved. */
export function logOf(id: string): Replica {
  const log =
    openLogs.get(id) ??
    new Replica({
      device: thisDevice(),
      // The host's time is heard again and again, and seldom worth storing.
      skew: { get: skew.get, set: (ms) => Math.abs(ms - skew.get()) > 500 && skew.set(ms) },
      now: Date.now,
      newId: () => randomHex(7),
      read: (start) => call("entries", id, start),
      async append(length, entries) {
        const added = await (length
          ? call("addEntries", id, length, entries)
          : call("addLog", { id, kind: "sheet", code: id }, entries));
        if (added) tabs.postMessage(JSON.stringify({ log: id, length: length + entries.length }));
        else if (!length && (await call("findLog", "id", id))?.kind !== "sheet") throw new Error(id);
        return added;
      },
      changed: () => grown.set(id),
    });
  openLogs.set(id, log);
  return log;
}

/** Brings the outbox up to date. It cannot wait until the page is left: Firefox may drop that write. */
export function noteUnstored(): void {
  const unstored = [...openLogs].flatMap(([sheet, log]) => log.atRisk.map((change) => ({ sheet, change })));
  const others = outbox.get().filter(({ sheet, change }) => !openLogs.get(sheet)?.changes.has(change.id));
  if (unstored.length || others.length < outbox.get().length) outbox.set([...others, ...unstored]);
}

/** Whether it is all stored. If not, `logFault` says why. */
export function saved(id: string): Promise<boolean> {
  return logOf(id)
    .save()
    .then(
      () => true,
      () => false,
    );
}

// Another tab has written, or the device's Python has, for a club or for a phone nearby.
tabs?.addEventListener("message", ({ data }) => {
  const { log } = JSON.parse(data);
  if (openLogs.has(log)) void saved(log);
});
