import { createStore } from "../shell/store";
import { bundle, root } from "./bundle";

const COMPILING = 503;
const MOST_TRIES = 200;
const STALLED_MS = 45_000;

/** How many bytes of each file have come. */
export const arrived = createStore<Record<string, number>>({});

const coming = new Map<string, Promise<Blob>>();

/** The part of these files that has come, from 0 to 1. */
export function shareOf(paths: string[]): number {
  const sum = (of: (path: string, size: number) => number) =>
    paths.reduce((total, path) => total + of(path, bundle?.sizes[path] ?? 0), 0);
  return sum((path, size) => Math.min(size, arrived.get()[path] ?? 0)) / (sum((_, size) => size) || 1);
}

/** One of the bundle's files. It is kept where the service worker will find it, so it comes once. */
export async function contentOf(path: string): Promise<ArrayBuffer> {
  return ((await kept(path)) ?? (await download(path))).arrayBuffer();
}

export async function keep(path: string): Promise<void> {
  if (!(await kept(path))) await download(path);
}

export async function lacking(paths: string[]): Promise<string[]> {
  const there = new Set((await (await cache())?.keys().catch(() => []))?.map(({ url }) => url));
  return paths.filter((path) => !there.has(root + path));
}

/** For a file that turned out to be damaged. */
export async function discard(path: string): Promise<void> {
  await (await cache())?.delete(root + path);
}

async function cache(): Promise<Cache | undefined> {
  // Plain HTTP has no caches, and a private window may refuse them.
  return globalThis.caches?.open(`doublenine ${root}`).catch(() => undefined);
}

async function kept(path: string): Promise<Response | undefined> {
  const found = await (await cache())?.match(root + path, { ignoreVary: true }).catch(() => undefined);
  if (found) note(path, Infinity);
  return found;
}

function download(path: string): Promise<Blob> {
  const file = coming.get(path) ?? fetchAndKeep(path).finally(() => coming.delete(path));
  coming.set(path, file);
  return file;
}

async function fetchAndKeep(path: string): Promise<Blob> {
  const stop = new AbortController();
  let stalled: number | undefined;
  function alive() {
    clearTimeout(stalled);
    stalled = window.setTimeout(() => stop.abort(), STALLED_MS);
  }
  try {
    const response = await answerTo(path, stop.signal, alive);
    const copy = response.clone();
    const reader = response.body?.getReader();
    for (let count = 0, next; (next = await reader?.read())?.value;) {
      alive();
      note(path, (count += next.value.length));
    }
    const file = await copy.blob();
    // The headers go with it: a worker's policy is among them.
    const headers = new Headers(copy.headers);
    ["Content-Encoding", "Content-Length", "Vary"].forEach((name) => headers.delete(name));
    await (await cache())?.put(root + path, new Response(file, { headers })).catch(() => undefined);
    note(path, Infinity);
    return file;
  } finally {
    clearTimeout(stalled);
  }
}

async function answerTo(path: string, signal: AbortSignal, alive: () => void): Promise<Response> {
  for (let tries = 1; ; tries++) {
    alive();
    const response = await fetch(root + path, { signal, priority: "low" });
    // A hotel's sign-in page, or a host's "not found", may come as a success.
    const isPage = response.headers.get("Content-Type")?.includes("html");
    const isOurs = async () =>
      path.endsWith(".html") && (await response.clone().text()).includes(`${bundle?.version}`);
    if (response.ok && (!isPage || (await isOurs()))) return response;
    const later = response.status === COMPILING && response.headers.has("Retry-After");
    if (!later || tries === MOST_TRIES) throw new Error(`${path}: ${response.status}`);
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}

function note(path: string, bytes: number): void {
  arrived.set({ ...arrived.get(), [path]: bytes });
}
