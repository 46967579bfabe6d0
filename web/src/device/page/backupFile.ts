import type { Log } from "../store";
import { t } from "./strings";

const FORMAT = "doublenine-backup";
const VERSION = 1;
const MOST_MEGABYTES = 200;

/** Entries stay the texts that Python wrote: JavaScript would round a large number in them. */
export type WholeLog = Log & { entries: string[] };

export interface Backup {
  /** What `stored` keeps, by its key in localStorage: seats, house rules, settings and the like. */
  stored: Record<string, unknown>;
  logs: WholeLog[];
}

export function writeBackup(backup: Backup): Blob {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, ...backup });
  return new Blob([text], { type: "application/json" });
}

/** Checks all of the file first, so that a faulty one changes nothing. */
export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(t("tooLarge", { most: MOST_MEGABYTES }));
  const text = await textOf(file);
  if (/^[^[]*"doublenine-club"/.test(text.slice(0, 200))) throw new Error(t("clubBackup"));
  if (!text.includes(FORMAT)) throw new Error(t("notBackup"));
  const { format, version, stored, logs } = parsed(text) ?? {};
  if (format === FORMAT && Number(version) > VERSION) throw new Error(t("newer"));
  if (format !== FORMAT || !isRecord(stored) || !Array.isArray(logs) || !logs.every(isLog)) {
    throw new Error(t("damaged"));
  }
  return { stored, logs };
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** An editor may have saved it again as UTF-16. */
async function textOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder({ 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8").decode(bytes);
}

function parsed(text: unknown): Record<string, unknown> | undefined {
  try {
    const value: unknown = typeof text === "string" && JSON.parse(text);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function isLog(log: unknown): log is WholeLog {
  if (!isRecord(log) || !Array.isArray(log.entries)) return false;
  const named = [log.id, log.kind, log.code].every((part) => typeof part === "string");
  return named && /^[0-9a-f]{24}$/.test(String(log.id)) && log.entries.every(isEntry);
}

function isEntry(text: unknown): boolean {
  const entry = parsed(text);
  return typeof entry?.at === "number" && isRecord(entry.data);
}
