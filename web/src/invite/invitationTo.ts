import { post } from "../api/http";

/** The path may hold a seat's secret, so it stays out of the address. */
export function invitationTo(path: string) {
  return post("/api/invitation", { body: { path } });
}
