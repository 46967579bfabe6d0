// These need no Python, so they work before it has come, and even if it will not start.
import { amendTicket } from "../../room/tickets";
import { announceChange, setDurably } from "../../shell/durable";
import { TABS } from "../messages";
import { protectData } from "../persistence";
import { faultOf, store } from "../store";
import { t as deviceText } from "../strings";
import { type Backup, isRecord } from "./backupFile";
import { mergeLog, mergeNamed, mergeValue } from "./merging";

const OURS = /^doublenine\.[\w.-]+\.v\d+$/;
const TICKETS = "doublenine.tickets.v1";
const HOUSE_RULES = /^doublenine\.house-rules\./;

export async function collect(): Promise<Backup> {
  const keys = Object.keys(localStorage).filter((key) => OURS.test(key));
  const logs = (await store.logs()).map(async (log) => ({ ...log, entries: await store.entries(log.id, 0) }));
  return {
    stored: Object.fromEntries(keys.map((key) => [key, valueOf(key)])),
    logs: await Promise.all(logs),
  };
}

/** Returns how many matches and sheets were added, or brought further. */
export async function restore({ stored, logs }: Backup): Promise<number> {
  const tabs = new BroadcastChannel(TABS);
  let changed = 0;
  try {
    for (const [key, theirs] of Object.entries(stored)) if (OURS.test(key)) mergeKey(key, theirs);
    for (const log of logs) {
      const { id, length } = await mergeLog(store, log);
      if (!length) continue;
      changed++;
      tabs.postMessage(JSON.stringify({ log: id, length }));
      const tickets = stored[TICKETS];
      const ticket = isRecord(tickets) && tickets[log.id];
      if (id !== log.id && isRecord(ticket)) amendTicket(id, ticket);
    }
  } catch (error) {
    throw new Error(deviceText(faultOf(error)), { cause: error });
  } finally {
    tabs.close();
  }
  if (changed) protectData();
  return changed;
}

function valueOf(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "");
  } catch {
    return undefined;
  }
}

function mergeKey(key: string, theirs: unknown): void {
  const merge = HOUSE_RULES.test(key) ? mergeNamed : mergeValue;
  setDurably(key, JSON.stringify(merge(valueOf(key), theirs)));
  announceChange(key);
}
