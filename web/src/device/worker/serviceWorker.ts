// Keeps one bundle of the app. It shares no module with the page, so that it is built as one file.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";

declare const self: {
  /** Written by server/bundle.py. A file that is named by its content has no revision. */
  bundle: { files: Record<string, string | null>; page: string; server: boolean };
  registration: { scope: string; active: unknown };
  clients: {
    claim(): Promise<void>;
    matchAll(which: { includeUncontrolled: boolean }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(name: string, listener: (event: Extendable) => void): void;
};
type Extendable = MessageEvent & { waitUntil(work: Promise<unknown>): void };

const { files, page, server } = self.bundle;
const { scope } = self.registration;

// The same name as in download.ts: what the page has downloaded is not fetched again.
const precache = new PrecacheController({ cacheName: `doublenine ${scope}` });
precache.precache(Object.entries(files).map(([url, revision]) => ({ url, revision })));
registerRoute(new PrecacheRoute(precache, { cleanURLs: false }));

const base = new URL(scope).pathname.replace(/[^\w/]/g, "\\$&");
const pages = server ? /^\/(?!api\/|metrics)[^.?]*(\?|$)/ : new RegExp(`^${base}(index\\.html)?(\\?|$)`);
const keptPage = precache.createHandlerBoundToURL(page);
// If the cache has been emptied and the host has a newer bundle, this one's page is nowhere.
const openPage: typeof keptPage = (asked) =>
  keptPage(asked).then((found) => (found.ok ? found : fetch(asked.request)));
registerRoute(new NavigationRoute(openPage, { allowlist: [pages] }));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A newer bundle waits until every tab has closed, or until the only one asks.
self.addEventListener("message", (event) =>
  event.waitUntil(
    self.clients.matchAll({ includeUncontrolled: true }).then((tabs) => {
      if (tabs.filter(({ url }) => url.startsWith(scope)).length > 1) event.ports[0]?.postMessage("blocked");
      else return self.skipWaiting();
    }),
  ),
);
