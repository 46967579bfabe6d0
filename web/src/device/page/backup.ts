// These need no Python, so they work before it has come, and even if it will not start.
import { amendTicket, tickets } from "../../room/tickets";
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
  // A review is worked out again when it is wanted.
  const own = (await store.logs()).filter(({ kind }) => kind !== "review");
  const logs = own.map(async (log) => ({ ...log, entries: await store.entries(log.id, 0) }));
  return {
    stored: Object.fromEntries(keys.map((key) => [key, valueOf(key)])),
    logs: await Promise.all(logs),
  };
}

/** Returns how many matches and sheets were added, brought further, or put back on the first page. */
export async function restore({ stored, logs }: Backup): Promise<number> {
  const tabs = new BroadcastChannel(TABS);
  const changed = new Set<string>();
  const seats = isRecord(stored[TICKETS]) ? stored[TICKETS] : {};
  try {
    for (const [key, theirs] of Object.entries(stored)) if (OURS.test(key)) mergeKey(key, theirs);
    for (const log of logs) {
      const { id, length } = await mergeLog(store, log);
      if (!length) continue;
      changed.add(id);
      tabs.postMessage(JSON.stringify({ log: id, length }));
      const ticket = seats[log.id];
      if (id !== log.id && isRecord(ticket)) amendTicket(id, ticket);
    }
    for (const [id, ticket] of Object.entries(seats)) {
      if (!isRecord(ticket) || ticket.hidden || !tickets.get()[id]?.hidden) continue;
      amendTicket(id, { hidden: false });
      changed.add(id);
    }
  } catch (error) {
    throw new Error(deviceText(faultOf(error)), { cause: error });
  } finally {
    tabs.close();
  }
  if (changed.size) protectData();
  return changed.size;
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
