// What a guest may ask of its host's phone. All else there is out of its reach.
import type { paths } from "../api/schema";

type Subject = "/api/rooms/{room}" | "/api/sheets/{sheet}";
type Route = Extract<keyof paths, `${Subject}${string}`> | `${Subject}/socket`;

/** Every route about one room or sheet needs a decision here. */
const IS_SHARED: Record<Route, boolean> = {
  "/api/rooms/{room}": true,
  "/api/rooms/{room}/claim": true,
  "/api/rooms/{room}/commands": true,
  "/api/rooms/{room}/hint": true,
  "/api/rooms/{room}/join": true,
  "/api/rooms/{room}/record": true,
  "/api/rooms/{room}/results": true,
  "/api/rooms/{room}/review": true,
  "/api/rooms/{room}/review/ahead": true,
  "/api/rooms/{room}/review/{number}": true,
  "/api/rooms/{room}/rounds/{number}": true,
  "/api/rooms/{room}/rounds/{number}/position": true,
  "/api/rooms/{room}/scores": true,
  "/api/rooms/{room}/socket": true,
  "/api/rooms/{room}/tracker": true,
  "/api/sheets/{sheet}": true,
  "/api/sheets/{sheet}/changes": true,
  "/api/sheets/{sheet}/csv": true,
  "/api/sheets/{sheet}/preview": true,
  "/api/sheets/{sheet}/socket": true,
  "/api/sheets/{sheet}/sync": true,
  // These would make another room or log on the host's phone.
  "/api/rooms/{room}/retry": false,
  "/api/sheets/{sheet}/follow": false,
};

/** Whether this address is a shared route of the one table or sheet that the guest was let into. */
export function isAbout(subject: string, target: string): boolean {
  const [, kind, id, rest = ""] = /^\/api\/(room|sheet)s\/(\w+)([^?]*)/.exec(target) ?? [];
  const route = `/api/${kind}s/{${kind}}${rest.replace(/\/\d+/, "/{number}")}`;
  return id === subject && !rest.includes("{") && !!IS_SHARED[route as Route];
}
