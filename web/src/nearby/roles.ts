// Which tables and sheets are shared between phones nearby.
import { stored } from "../shell/storage";
import { createStore } from "../shell/store";
import type { Role } from "./peer";

/** A link that is "down" comes back by itself. One that has "ended" takes a new scan. */
export type Reach = "up" | "down" | "ended";

/** What this phone is at each such table or sheet, by its id. */
export const roles = stored<Record<string, Role | undefined>>("nearby", 1, {});

/** Whether this tab can reach the host of each table or sheet where it is a guest. */
export const reaches = createStore<Record<string, Reach | undefined>>({});

export const isGuestAt = (id: string) => roles.get()[id] === "guest";

export function takeRole(id: string, role: Role): void {
  if (roles.get()[id] !== role) roles.set({ ...roles.get(), [id]: role });
}
