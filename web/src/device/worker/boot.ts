import type { PyodideAPI } from "pyodide";
import runtimeUrl from "pyodide/pyodide.asm.mjs?url";
import loaderUrl from "pyodide/pyodide.mjs?url";
import { info } from "pyodide/pyodide-lock.json";
import type { Start } from "../messages";
import { free, type Image, imageOf, restore, sizeOf } from "./memory";
import { type Files, filesIn, unzip } from "./packs";
import { findSnapshot, keepSnapshot } from "./snapshots";

const PACKAGES = `/lib/python${info.python.split(".", 2).join(".")}/site-packages`;
const FREEING_MS = 500;
const [INTERPRETER, STDLIB] = ["pyodide.asm.wasm", "python_stdlib.zip"];

/** The parts of Emscripten's module that are used here. */
interface Emscripten {
  FS: { mkdirTree(path: string): void; writeFile(path: string, data: Uint8Array, options: object): void };
  API: { on_fatal?: (error: unknown) => void };
  HEAPU8: Uint8Array;
  growMemory(bytes: number): void;
  loadDynamicLibrary(path: string, flags: object, scope: object): void;
  onRuntimeInitialized?(): void;
}

/** The module doublenine.device.entry. */
export interface Entry {
  prepare(role: string): void;
  reseed(): void;
  use_extras(): void;
  load_kernel(kernel: Uint8Array): Promise<void>;
  think(call: Uint8Array): Uint8Array;
  Service(host: object): unknown;
}

const moduleOf = (pyodide: PyodideAPI) => (pyodide as unknown as { _module: Emscripten })._module;

/**
 * Starts Python with everything imported. The first start of a bundle does that the slow way,
 * and keeps the memory that results; later ones restore it.
 */
export async function boot(
  start: Start,
  packs: () => Promise<ArrayBuffer[]>,
  crashed: (error: unknown) => void,
) {
  // Pyodide keeps clear of a crash in iOS, and knows an iPad from a Mac by this, which workers lack.
  Object.defineProperty(navigator, "maxTouchPoints", { value: start.touchPoints });
  const finding = findSnapshot(start);
  const [snapshot, archives, { loadPyodide }, { default: createModule }] = await Promise.all([
    finding,
    finding.then(async (found) => found?.archives ?? Promise.all((await packs()).map(unzip))),
    import(/* @vite-ignore */ loaderUrl) as Promise<typeof import("pyodide")>,
    import(/* @vite-ignore */ runtimeUrl),
  ]);
  const files = filesIn(archives);
  serveRuntime(files, crashed);

  async function load(image?: Image): Promise<[PyodideAPI, Entry]> {
    const pyodide = await loadPyodide({
      indexURL: "/",
      lockFileContents: { info: info, packages: {} } as never,
      env: { PYTHONDONTWRITEBYTECODE: "1", PYDANTIC_DISABLE_PLUGINS: "__all__" },
      _makeSnapshot: !image,
      // Pyodide is given the head alone. The memory is in place by the time that it reads that.
      _loadSnapshot: image?.head,
      async createPyodideModule(settings) {
        const module = Object.assign(settings, { INITIAL_MEMORY: undefined }) as unknown as Emscripten;
        module.onRuntimeInitialized = () => furnish(module, files);
        const made = await createModule(module);
        if (image && sizeOf(image) > module.HEAPU8.length) module.growMemory(sizeOf(image));
        if (image) restore(image, module.HEAPU8);
        return made;
      },
    });
    const entry: Entry = pyodide.pyimport("doublenine.device.entry");
    return [pyodide, entry];
  }

  let loaded = snapshot && (await load(snapshot.image).catch((error) => console.warn(error)));
  const restored = !!loaded;
  let saved = Promise.resolve();
  if (!loaded) {
    const [pyodide, entry] = (loaded = await load());
    entry.prepare(start.role);
    try {
      saved = keepSnapshot(start, { image: takeImage(pyodide), archives });
    } catch (error) {
      console.warn(error);
    }
  }
  files.clear();
  // Pyodide's settings refer to these for as long as it runs. A move may be waiting, so that goes first.
  setTimeout(() => [...archives, ...(snapshot ? [snapshot.image.pages] : [])].forEach(free), FREEING_MS);

  const [pyodide, entry] = loaded;
  moduleOf(pyodide).API.on_fatal = (error) => void keepSnapshot(start).then(() => crashed(error));
  entry.reseed();
  const addPack = async (pack: ArrayBuffer) => {
    const archive = await unzip(pack);
    furnish(moduleOf(pyodide), filesIn([archive]));
    free(archive);
  };
  return { entry, restored, saved, addPack };
}

function takeImage(pyodide: PyodideAPI): Image {
  const [whole, heap] = [pyodide.makeMemorySnapshot(), moduleOf(pyodide).HEAPU8];
  const head = whole.slice(0, whole.length - heap.length);
  free(whole.buffer);
  return imageOf(head, heap);
}

/**
 * Pyodide can only fetch its runtime, and it is here already. The worker fetches nothing else.
 * If the browser will not run the interpreter, Pyodide only logs that, and waits for ever.
 */
function serveRuntime(files: Files, crashed: (error: unknown) => void): void {
  globalThis.fetch = async (url) => new Response(String(url).endsWith(STDLIB) ? files.get(STDLIB) : "");
  WebAssembly.instantiateStreaming = (_, imports) => {
    const starting = WebAssembly.instantiate(files.get(INTERPRETER) ?? new Uint8Array(), imports);
    starting.catch(crashed);
    return starting;
  };
}

/**
 * Runs before Python does. A snapshot holds memory, but neither files nor compiled extensions.
 * Loaded now, and always in one order, each extension lies where it lay when the snapshot was made.
 */
function furnish(module: Emscripten, files: Files): void {
  const folders = new Set<string>();
  for (const [name, content] of files) {
    if (name === INTERPRETER || name === STDLIB) continue;
    const path = `${PACKAGES}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) module.FS.mkdirTree(folder);
    folders.add(folder);
    module.FS.writeFile(path, name.endsWith(".so") ? content : content.slice(), { canOwn: true });
  }
  for (const name of [...files.keys()].filter((name) => name.endsWith(".so"))) {
    module.loadDynamicLibrary(`${PACKAGES}/${name}`, { nodelete: true }, {});
    // Python must find the file, but would copy all of it into its memory for good.
    module.FS.writeFile(`${PACKAGES}/${name}`, new Uint8Array(1), {});
  }
}
