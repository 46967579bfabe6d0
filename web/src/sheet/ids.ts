export function randomHex(bytes: number): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return [...random].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A short id that is the same on every device that has the same text (FNV-1a). */
export function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(36);
}

/** The id of the round that a change ends, where it names none. As in service/sheets/merge.py. */
export function roundEndedBy({ clock, id }: { clock: number; id: string }): string {
  return `99999.${`${clock}`.padStart(16, "0")}${id}`;
}

/** An id for a round that goes straight after this one; without one, before the first. */
export function after(id: string | null = "0."): string {
  const start = id?.includes(".") ? id.slice(0, 190) : `${parseInt(id ?? "0") + 1}.`;
  // It counts down, so that the one that was put there last comes first.
  return `${start}-${(2 ** 45 - Date.now()).toString(36)}`;
}

const PLAIN: Record<string, string> = { ø: "o", æ: "ae", œ: "oe", đ: "d", ð: "d", ł: "l", ß: "ss", "’": "'" };

/** A name without its case and accents, to find it by. */
export function folded(name: string): string {
  return name
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, "")
    .replace(/[øæœđðłß’]/g, (letter) => PLAIN[letter] ?? letter)
    .replace(/\s+/g, " ")
    .trim();
}
