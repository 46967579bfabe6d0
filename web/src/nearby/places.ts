// What other pages ask before they offer phones nearby.
import { hasOwnServer } from "../device/bundle";
import { offline } from "../device/offline";

export { isGuestAt } from "./roles";

/** Whether other phones can have this same app with no server, and this one can run their table. */
export function canHostNearby(): boolean {
  return !hasOwnServer || (location.protocol === "https:" && offline.get().phase === "ready");
}
