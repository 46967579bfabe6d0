/** What this browser keeps about sheets, beside their logs. */
import { server, serverAt } from "../../api/backend";
import type { Backend } from "../../api/transport";
import { hostOf as phoneOf } from "../../nearby/guest";
import { stored } from "../../shell/storage";
import type { Sheet } from "../types";

/** So many sheets can be drawn at once, before any Python has been asked. */
const RECENT = 3;

export interface Link {
  /** The server that it is shared through: "" for the usual one, null for none. */
  server: string | null;
  /** Its log has changes that the host is not known to have. */
  unsent?: boolean;
  /** Its log has been level with the host once. */
  onDevice?: boolean;
  /** It is a link to follow, which cannot write. */
  follows?: boolean;
}

/** The sheets that this browser has opened, latest first. There are no accounts to list them by. */
export const known = stored<string[]>("sheets", 1, []);
export const links = stored<Record<string, Link | undefined>>("sheetLinks", 1, {});
/** The latest match of the recent sheets, as it was last scored. */
export const lastSeen = stored<Record<string, Sheet | undefined>>("sheetStates", 2, {});

export function linkOf(id: string): Link {
  return links.get()[id] ?? { server: "" };
}

export function link(id: string, changes: Partial<Link>): void {
  const next = { ...linkOf(id), ...changes };
  if (JSON.stringify(next) !== JSON.stringify(links.get()[id])) links.set({ ...links.get(), [id]: next });
}

/** Where the copies of a shared sheet meet: a server, or a phone nearby. */
export function hostOf(id: string): Backend | undefined {
  const origin = linkOf(id).server;
  return phoneOf(id) ?? (origin === null ? undefined : origin ? serverAt(origin) : server());
}

export function forget(id: string): void {
  known.set(known.get().filter((other) => other !== id));
}

export function remember(id: string): void {
  if (known.get()[0] === id) return;
  known.set([id, ...known.get().filter((other) => other !== id)]);
  const recent = known.get().slice(0, RECENT);
  lastSeen.set(Object.fromEntries(recent.map((each) => [each, lastSeen.get()[each]])));
}
