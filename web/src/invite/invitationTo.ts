import { api } from "../api/http";
import type { Schemas } from "../api/types";

/** The path may hold a seat's secret, so it stays out of the address. */
export function invitationTo(path: string) {
  return api<Schemas["Invitation"]>("/api/invitation", { body: { path } });
}
