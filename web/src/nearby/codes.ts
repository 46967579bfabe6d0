// The two texts that phones show each other, as QR codes or to copy.
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import type { Card } from "./peer";

/** A digest of the API's schema, from vite.config.ts. Phones that agree on it understand each other. */
declare const API_DIGEST: string;

/** A host's invitation, or a guest's reply to the invitation whose card has the user `to`. */
export interface Code {
  card: Card;
  to?: string;
}

export type Unreadable = "notACode" | "cutShort" | "otherVersion";

const MOST_ADDRESSES = 6;
const HEAD = /\b(?:code|reply)=([0-9a-f]{8}),/;
const WHOLE = /\b(?:code=\w+|reply=\w+,([\w-]+)),([\w-]+),([\w-]+),((?:[\w.:-]+:\d+,)+)([\w-]{43})/;

// ICE's secrets are written in the letters of Base64, two of which a link would have to escape.
const forLink = (text: string) => text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
const fromLink = (text: string) => text.replaceAll("-", "+").replaceAll("_", "/");

function written({ user, password, addresses, fingerprint }: Card): string {
  const short = btoa(String.fromCharCode(...hexToBytes(fingerprint)));
  // The fingerprint has a fixed length and comes last, which shows a code that was cut short.
  return [forLink(user), forLink(password), ...addresses.slice(0, MOST_ADDRESSES), forLink(short)].join();
}

/** It is a link to the `page` for joining, so a phone's own camera app can open it too. */
export function writeInvitation(page: string, card: Card): string {
  return `${page}?code=${API_DIGEST},${written(card)}`;
}

/** It is no link: opening one would leave the page that holds the host's end. */
export function writeReply(card: Card, host: Card): string {
  return `doublenine-reply=${API_DIGEST},${forLink(host.user)},${written(card)}`;
}

/** The code in what was scanned or pasted, which may be a whole message. */
export function readCode(text: string): Code | Unreadable {
  const plain = text.replace(/%2C|%3A/gi, decodeURIComponent);
  const digest = HEAD.exec(plain)?.[1];
  if (!digest) return "notACode";
  if (digest !== API_DIGEST) return "otherVersion";
  const [whole, to, user = "", password = "", addresses = "", short = ""] = WHOLE.exec(plain) ?? [];
  if (!whole) return "cutShort";
  const card = {
    user: fromLink(user),
    password: fromLink(password),
    fingerprint: bytesToHex(Uint8Array.from(atob(fromLink(short)), (letter) => letter.charCodeAt(0))),
    addresses: addresses.split(",").slice(0, -1),
  };
  return { card, to: to && fromLink(to) };
}
