/** What this browser keeps about sheets, beside the logs that the device's Python keeps. */
import { server, serverAt } from "../../api/backend";
import type { Backend } from "../../api/transport";
import type { Schemas } from "../../api/types";
import { stored } from "../../shell/storage";
import type { Change, Sheet } from "../types";

/** So many sheets can be drawn at once, before any Python has been asked. */
const RECENT = 3;

export interface Link {
  /** The server that it is shared through: "" for the usual one, null for none. */
  server: string | null;
  /** The device has changes that the server is not known to have. */
  unsent?: boolean;
  /** The device has been level with the server once. */
  onDevice?: boolean;
  /** How far the server's log has been fetched, to the device or into `copy`. */
  cursor?: string;
  /** What the server has said while the device's Python was not there to hear it. */
  copy?: Schemas["SheetAnswer"][];
}

/** The sheets that this browser has opened, latest first. There are no accounts to list them by. */
export const known = stored<string[]>("sheets", 1, []);
/** Changes that neither the device's log nor a server has stored yet. */
export const outbox = stored<{ sheet: string; change: Change }[]>("sheetChanges", 1, []);
export const links = stored<Record<string, Link | undefined>>("sheetLinks", 1, {});
/** The latest match of the recent sheets, as it was last scored. */
export const lastSeen = stored<Record<string, Sheet | undefined>>("sheetStates", 1, {});

export function linkOf(id: string): Link {
  return links.get()[id] ?? { server: "" };
}

export function link(id: string, changes: Partial<Link>): void {
  links.set({ ...links.get(), [id]: { ...linkOf(id), ...changes } });
}

export function serverOf(id: string): Backend | undefined {
  const origin = linkOf(id).server;
  return origin === null ? undefined : origin ? serverAt(origin) : server();
}

export function waitingFor(id: string): Change[] {
  return outbox.get().flatMap(({ sheet, change }) => (sheet === id ? [change] : []));
}

export function forget(id: string): void {
  known.set(known.get().filter((other) => other !== id));
}

export function remember(id: string): void {
  if (known.get()[0] === id) return;
  known.set([id, ...known.get().filter((other) => other !== id)]);
  const recent = known.get().slice(0, RECENT);
  lastSeen.set(Object.fromEntries(recent.map((each) => [each, lastSeen.get()[each]])));
  for (const [other, kept] of Object.entries(links.get())) {
    if (kept?.copy && !recent.includes(other)) link(other, { copy: undefined, cursor: undefined });
  }
}
