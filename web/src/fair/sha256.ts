// Browsers offer their own SHA-256 only over HTTPS, which a home network lacks.
import { sha256 as digest } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** The digest of UTF-8 text, in hexadecimal. */
export const sha256 = (text: string) => bytesToHex(digest(utf8ToBytes(text)));
