const BLOCK = 512;

export type Files = Map<string, Uint8Array<ArrayBuffer>>;

export function filesIn(archives: ArrayBuffer[]): Files {
  return new Map(archives.flatMap((archive) => [...members(archive)]));
}

/** The tar archive in a pack made by server/packs.py. */
export async function unzip(pack: ArrayBuffer): Promise<ArrayBuffer> {
  const plain = new Response(pack).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(plain).arrayBuffer().catch((error) => {
    throw new Error(`DamagedPack: ${error}`);
  });
}

function* members(archive: ArrayBuffer): Generator<[string, Uint8Array<ArrayBuffer>]> {
  const decoder = new TextDecoder();
  for (let at = 0; ;) {
    const field = (start: number, length: number) =>
      decoder.decode(new Uint8Array(archive, at + start, length)).split("\0", 1)[0] ?? "";
    const [name, size, folder] = [field(0, 100), parseInt(field(124, 12), 8), field(345, 155)];
    if (!name) return;
    yield [folder ? `${folder}/${name}` : name, new Uint8Array(archive, at + BLOCK, size)];
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }
}
