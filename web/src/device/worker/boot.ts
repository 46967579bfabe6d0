import type { PyodideAPI } from "pyodide";
import runtimeUrl from "pyodide/pyodide.asm.mjs?url";
import loaderUrl from "pyodide/pyodide.mjs?url";
import { info } from "pyodide/pyodide-lock.json";
import type { Start } from "../messages";
import { type Files, filesIn, unzip } from "./packs";
import { findSnapshot, keepSnapshot } from "./snapshots";

const PACKAGES = `/lib/python${info.python.split(".", 2).join(".")}/site-packages`;
const RUNTIME = ["pyodide.asm.wasm", "python_stdlib.zip"];

/** The parts of Emscripten's module that are used here. */
interface Emscripten {
  FS: { mkdirTree(path: string): void; writeFile(path: string, data: Uint8Array, options: object): void };
  API: { on_fatal?: (error: unknown) => void };
  HEAP8: Int8Array;
  growMemory(bytes: number): void;
  loadDynamicLibrary(path: string, flags: object, scope: object): void;
  onRuntimeInitialized?(): void;
}

/** The module doublenine.device.entry. */
export interface Entry {
  prepare(role: string): void;
  reseed(): void;
  load_kernel(kernel: Uint8Array): Promise<void>;
  think(call: Uint8Array): Uint8Array;
  Service(host: object): unknown;
}

/**
 * Starts Python with everything imported. The first start of a bundle does that the slow way,
 * and keeps the memory that results; later ones restore it.
 */
export async function boot(
  start: Start,
  packs: () => Promise<ArrayBuffer[]>,
  crashed: (error: unknown) => void,
) {
  const finding = findSnapshot(start);
  const [snapshot, archives, { loadPyodide }, { default: createModule }] = await Promise.all([
    finding,
    finding.then(async (found) => found?.archives ?? Promise.all((await packs()).map(unzip))),
    import(/* @vite-ignore */ loaderUrl) as Promise<typeof import("pyodide")>,
    import(/* @vite-ignore */ runtimeUrl),
  ]);
  const files = filesIn(archives);
  serveRuntime(files);

  async function load(memory?: ArrayBuffer): Promise<[PyodideAPI, Entry]> {
    const pyodide = await loadPyodide({
      indexURL: "/",
      lockFileContents: { info: info, packages: {} } as never,
      env: { PYTHONDONTWRITEBYTECODE: "1", PYDANTIC_DISABLE_PLUGINS: "__all__" },
      _makeSnapshot: !memory,
      _loadSnapshot: memory,
      createPyodideModule(settings) {
        const module = settings as unknown as Emscripten;
        module.onRuntimeInitialized = () => furnish(module, files, memory);
        return createModule(module);
      },
    });
    const entry: Entry = pyodide.pyimport("doublenine.device.entry");
    return [pyodide, entry];
  }

  let loaded = snapshot && (await load(snapshot.memory).catch((error) => console.warn(error)));
  const restored = !!loaded;
  let saved = Promise.resolve();
  if (!loaded) {
    const [pyodide, entry] = (loaded = await load());
    entry.prepare(start.role);
    try {
      saved = keepSnapshot(start, { memory: pyodide.makeMemorySnapshot().buffer as ArrayBuffer, archives });
    } catch (error) {
      console.warn(error);
    }
  }
  const [pyodide, entry] = loaded;
  (pyodide as unknown as { _api: Emscripten["API"] })._api.on_fatal = (error) =>
    void keepSnapshot(start).then(() => crashed(error));
  entry.reseed();
  return { entry, restored, saved };
}

/** Pyodide can only fetch its runtime, and it is here already. The worker fetches nothing else. */
function serveRuntime(files: Files): void {
  globalThis.fetch = async (url) => {
    const file = files.get(String(url).replace(/.*\//, ""));
    return new Response(file, { status: file ? 200 : 404, headers: { "Content-Type": "application/wasm" } });
  };
}

/**
 * Runs before Python does. A snapshot holds memory, but neither files nor compiled extensions.
 * Loaded now, and always in one order, each extension lies where it lay when the snapshot was made.
 */
function furnish(module: Emscripten, files: Files, memory?: ArrayBuffer): void {
  const folders = new Set<string>();
  for (const [name, content] of files) {
    if (RUNTIME.includes(name)) continue;
    const path = `${PACKAGES}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) module.FS.mkdirTree(folder);
    folders.add(folder);
    module.FS.writeFile(path, content, { canOwn: true });
  }
  for (const name of files.keys()) {
    if (name.endsWith(".so")) module.loadDynamicLibrary(`${PACKAGES}/${name}`, { nodelete: true }, {});
  }
  if (memory && memory.byteLength > module.HEAP8.length) module.growMemory(memory.byteLength);
}
