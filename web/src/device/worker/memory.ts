const PAGE = 4096;
const PRESSURE_BYTES = 128e6;

/** Gives a large buffer back at once, whoever still refers to it, by sending it to nobody. */
export function free(buffer: ArrayBufferLike): void {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, [buffer]);
  port1.close();
}

/**
 * A start leaves many megabytes of garbage, and a worker that then allocates little never collects it.
 * A large buffer sets the collector off, and takes no memory itself while nothing is written to it.
 */
export function collectGarbage(): void {
  try {
    // Used, or the minifier would drop it.
    new DataView(new ArrayBuffer(PRESSURE_BYTES)).setUint8(0, 1);
  } catch {
    // The browser has collected all that it could before refusing.
  }
}

/** A worker's memory without its empty pages, which are a third of it. */
export interface Image<Bytes = ArrayBuffer> {
  /** What Pyodide puts before the memory in a snapshot. */
  head: Uint8Array;
  /** For each page, whether it is in `pages`. */
  used: boolean[];
  pages: Bytes;
}

function isEmpty(heap: Uint8Array, page: number): boolean {
  const words = new Int32Array(heap.buffer, heap.byteOffset + page * PAGE, PAGE / 4);
  for (let at = 0; at < words.length; at++) if (words[at]) return false;
  return true;
}

export function imageOf(head: Uint8Array, heap: Uint8Array): Image {
  const used = Array.from({ length: heap.length / PAGE }, (_, page) => !isEmpty(heap, page));
  const pages = new Uint8Array(used.filter(Boolean).length * PAGE);
  let count = 0;
  used.forEach((is, page) => is && pages.set(heap.subarray(page * PAGE, (page + 1) * PAGE), PAGE * count++));
  return { head, used, pages: pages.buffer };
}

export const sizeOf = ({ used }: Image) => used.length * PAGE;

/** A page that is never written to takes none of the phone's memory. */
export function restore({ used, pages }: Image, heap: Uint8Array): void {
  let count = 0;
  used.forEach((is, page) => {
    if (is) heap.set(new Uint8Array(pages, PAGE * count++, PAGE), page * PAGE);
    else if (!isEmpty(heap, page)) heap.fill(0, page * PAGE, (page + 1) * PAGE);
  });
}
