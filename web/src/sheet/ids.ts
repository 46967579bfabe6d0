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

/** The id of the round or match after this one. */
export function following(id: string): string {
  return `${parseInt(id) + 1}`;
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
