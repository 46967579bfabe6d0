import { parseTar } from "nanotar";
import { free } from "./memory";

export type Files = Map<string, Uint8Array<ArrayBuffer>>;

/** Each file is a view of its archive. */
export function filesIn(archives: ArrayBuffer[]): Files {
  const members = archives.flatMap((archive) => parseTar(archive));
  return new Map(
    members.map(({ name, data }) => [name, (data ?? new Uint8Array()) as Uint8Array<ArrayBuffer>]),
  );
}

/** The tar archive in a pack made by server/packs.py, which is used up. */
export async function unzip(pack: ArrayBuffer): Promise<ArrayBuffer> {
  try {
    // A gzip file ends with the length of what it holds.
    const archive = new Uint8Array(new DataView(pack).getUint32(pack.byteLength - 4, true));
    const { readable, writable } = new DecompressionStream("gzip");
    const [reader, writer] = [readable.getReader(), writable.getWriter()];
    Promise.all([writer.write(new Uint8Array(pack)), writer.close()]).catch(() => undefined);
    for (let at = 0, piece; (piece = (await reader.read()).value);) {
      archive.set(piece, at);
      at += piece.length;
    }
    free(pack);
    return archive.buffer;
  } catch (error) {
    throw new Error(`DamagedPack: ${error}`, { cause: error });
  }
}
