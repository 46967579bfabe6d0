// Restoring adds to what a device has, and takes nothing from it. Doing it twice changes nothing.
import { sha256 } from "../../fair/sha256";
import { ID_PREFIX } from "../ids";
import type { LogStore } from "../store";
import { isRecord, type WholeLog } from "./backupFile";

export interface Merged {
  /** The backup's own id, unless the match has been played on differently here. */
  id: string;
  /** How long the log now is, if anything was added. */
  length?: number;
}

export async function mergeLog(store: LogStore, { id, kind, code, entries }: WholeLog): Promise<Merged> {
  // A tab may write at the same time, and then this looks again.
  for (;;) {
    if (!(await store.findLog("id", id))) {
      if (await store.addLog({ id, kind, code }, entries)) return { id, length: entries.length };
      code = `${code}X`;
      continue;
    }
    const own = await store.entries(id, 0);
    const parting = entries.findIndex((text, seq) => seq < own.length && text !== own[seq]);
    if (parting >= 0 && kind !== "sheet") {
      const copy = ID_PREFIX + sha256(id + entries[parting]).slice(0, 16);
      return mergeLog(store, { id: copy, kind, code, entries });
    }
    const lacking = kind === "sheet" ? eventsLacking(own, entries) : entries.slice(own.length);
    if (!lacking.length) return { id };
    if (await store.addEntries(id, own.length, lacking)) return { id, length: own.length + lacking.length };
  }
}

/** A sheet's events count in any order, and once each. */
function eventsLacking(own: string[], theirs: string[]): string[] {
  const event = (text: string) => JSON.stringify(JSON.parse(text).data);
  const known = new Set(own.map(event));
  return theirs.filter((text) => !known.has(event(text)));
}

/** Merges one value of localStorage. Where the two disagree, the device's own stands. */
export function mergeValue(own: unknown, theirs: unknown, nested = false): unknown {
  if (own === undefined) return theirs;
  if (isRecord(own) && isRecord(theirs)) {
    const keys = new Set([...Object.keys(own), ...Object.keys(theirs)]);
    const [ours, others] = [new Map(Object.entries(own)), new Map(Object.entries(theirs))];
    return Object.fromEntries(
      [...keys].map((key) => [key, mergeValue(ours.get(key), others.get(key), true)]),
    );
  }
  // Further in, a list of words is one value, such as the order of a hand.
  if (!Array.isArray(own) || !Array.isArray(theirs) || (nested && !theirs.every(isRecord))) return own;
  const known = new Set(own.map((item) => JSON.stringify(item)));
  return [...own, ...theirs.filter((item) => !known.has(JSON.stringify(item)))];
}

/** House rules go by their names, so different rules under a name in use get a number after it. */
export function mergeNamed(own: unknown, theirs: unknown): unknown {
  if (!Array.isArray(own) || !Array.isArray(theirs)) return own ?? theirs;
  const merged = [...own];
  for (const item of theirs.filter(isRecord)) {
    for (let number = 1; ; number++) {
      const named = {
        ...item,
        name: number > 1 ? `${String(item.name).slice(0, 70)} (${number})` : item.name,
      };
      const other = merged.find((each) => each?.name === named.name);
      if (!other) merged.push(named);
      if (!other || JSON.stringify(other) === JSON.stringify(named)) break;
    }
  }
  return merged;
}
