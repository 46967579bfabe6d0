import { createStore } from "./store";

export type Params = Record<string, string>;

/** The address being shown, with its query. */
export const address = createStore(here());

function here(): string {
  return globalThis.location ? location.pathname + location.search : "/";
}

export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  address.set(here());
  if (!replace) scrollTo(0, 0);
}

/** The `:name` parts of a path that fits the pattern, or null. */
export function matchPath(pattern: string, path: string): Params | null {
  const wanted = pattern.split("/").filter(Boolean);
  const found = path.split("/").filter(Boolean);
  if (wanted.length !== found.length) return null;
  const params: Params = {};
  for (const [index, part] of wanted.entries()) {
    const value = found[index] ?? "";
    if (part.startsWith(":")) params[part.slice(1)] = value;
    else if (part !== value) return null;
  }
  return params;
}

/** Makes plain links within the app, and the Back button, change the page without a reload. */
export function followLinks(): void {
  addEventListener("popstate", () => address.set(here()));
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.("a");
    const href = link?.getAttribute("href") ?? "";
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.defaultPrevented;
    if (!link || modified || link.target || link.hasAttribute("download")) return;
    if (!href.startsWith("/") || href.startsWith("/api/")) return;
    event.preventDefault();
    navigate(href);
  });
}
