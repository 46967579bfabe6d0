import { options } from "preact";
import { hasOwnServer, root } from "../device/bundle";
import { createStore } from "./store";

export type Params = Record<string, string>;

/** A static host has a file for the first page alone, so there the route follows a "#". */
const PREFIX = hasOwnServer ? "" : "#";

/** The address being shown, with its query. */
export const address = createStore(globalThis.location ? shown() : "/");

/** Where in the app this is: use its `pathname`, `searchParams` and `hash`, and never `location`'s. */
export function here(): URL {
  if (hasOwnServer) return new URL(location.href);
  return new URL(location.origin + (location.hash.startsWith("#/") ? location.hash.slice(1) : "/"));
}

function shown(): string {
  const { pathname, search } = here();
  return pathname + search;
}

/** A whole link to a page of the app, to copy or send. */
export function linkTo(path: string): string {
  return new URL(PREFIX + path, root).href;
}

export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", PREFIX + to);
  address.set(shown());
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
  if (PREFIX) prefixLinks();
  dropPunctuation();
  addEventListener("popstate", dropPunctuation);
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.("a");
    const href = link?.getAttribute("href") ?? "";
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.defaultPrevented;
    if (!link || modified || link.target || link.hasAttribute("download")) return;
    if (!href.startsWith(`${PREFIX}/`) || href.startsWith("/api/")) return;
    event.preventDefault();
    navigate(href.slice(PREFIX.length));
  });
}

/** Follows the address, less a full stop or bracket that a chat took for the end of a table's link. */
function dropPunctuation(): void {
  const tidy = location.href.replace(/(\/[0-9a-f]{24}\b.*?)[.,;:!?)\]]+$/, "$1");
  if (tidy !== location.href) history.replaceState(history.state, "", tidy);
  address.set(shown());
}

/** Rewrites every `href="/…"` as it is drawn, so that a link also works copied or in a new tab. */
function prefixLinks(): void {
  const next = options.vnode;
  options.vnode = (node) => {
    const props = node.props as { href?: string };
    if (node.type === "a" && props.href?.startsWith("/")) props.href = PREFIX + props.href;
    else if (node.type === "a" && /^#[^/]/.test(props.href ?? "")) {
      const id = props.href?.slice(1) ?? "";
      Object.assign(props, { href: PREFIX + shown(), onClick: (event: Event) => jumpTo(id, event) });
    }
    next?.(node);
  };
}

function jumpTo(id: string, click: Event): void {
  click.preventDefault();
  document.getElementById(id)?.scrollIntoView();
  document.getElementById(id)?.focus();
}
