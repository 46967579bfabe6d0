// What a guest and its host say to each other, and how that is cut up for a data channel.
import { concatBytes } from "@noble/hashes/utils.js";
import type { Card } from "./peer";

export type Head =
  /** From the host: what the guest has been let into, and the page that shows it. */
  | { type: "welcome"; subject: string; path: string }
  | { type: "request"; id: number; method: string; path: string; lang: string; token?: string }
  | { type: "reply"; id: number; status: number; headers: [string, string][] }
  | { type: "open"; id: number; path: string; lang: string }
  | { type: "frame"; id: number }
  | { type: "closed"; id: number; code: number }
  | { type: "spare"; card: Card }
  | { type: "leaving" };

export interface Message {
  head: Head;
  body: Uint8Array<ArrayBuffer>;
}

/** Every browser takes a piece of this size. */
const PIECE_BYTES = 16_000;
const MOST_BYTES = 8_000_000;
const [LAST, MORE] = [0, 1];
const NEW_LINE = 10;

/** A message is its head in JSON, a new line and its body. A piece's first byte says if more follow. */
export function piecesOf(head: Head, body: string | Uint8Array = ""): Uint8Array<ArrayBuffer>[] {
  const bytes = (part: string | Uint8Array) =>
    typeof part === "string" ? new TextEncoder().encode(part) : part;
  const whole = concatBytes(bytes(`${JSON.stringify(head)}\n`), bytes(body));
  const pieces = [];
  for (let at = 0; at < whole.length; at += PIECE_BYTES) {
    const mark = Uint8Array.of(at + PIECE_BYTES < whole.length ? MORE : LAST);
    pieces.push(concatBytes(mark, whole.subarray(at, at + PIECE_BYTES)) as Uint8Array<ArrayBuffer>);
  }
  return pieces;
}

/** Gives a function that takes each piece, and returns a message at its last. It throws on nonsense. */
export function joiner(): (piece: Uint8Array) => Message | undefined {
  let pieces: Uint8Array[] = [];
  let size = 0;
  return (piece) => {
    if ((size += piece.length) > MOST_BYTES) throw new Error("The message is too long.");
    pieces.push(piece.subarray(1));
    if (piece[0] === MORE) return undefined;
    const whole = concatBytes(...pieces);
    [pieces, size] = [[], 0];
    const end = whole.indexOf(NEW_LINE);
    return { head: JSON.parse(new TextDecoder().decode(whole.subarray(0, end))), body: whole.slice(end + 1) };
  };
}
