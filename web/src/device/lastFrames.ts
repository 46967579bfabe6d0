import type { State } from "../api/types";
import { edition } from "./edition";

// Not one of `stored`: these are no part of a backup, and other tabs need not hear of each.
const KEY = "doublenine-last-frames";
const MOST_KEPT = 3;

type Kept = { version?: string; path: string; frame: object }[];

/** The last state of a table or sheet, to draw while Python starts. */
export function lastFrame(path: string): string | undefined {
  const found = read().find((each) => each.path === path && each.version === edition?.version);
  return found && JSON.stringify(found.frame);
}

export function rememberFrame(path: string, frame: { type: string }): void {
  const kept = { version: edition?.version, path, frame: covered(frame) };
  write([kept, ...read().filter((each) => each.path !== path)].slice(0, MOST_KEPT));
}

export function forgetFrame(path: string): void {
  write(read().filter((each) => each.path !== path));
}

/** Where people share the device, anyone may be the one who opens it next. */
function covered(frame: { type: string }): object {
  const { you } = frame as State;
  if (frame.type !== "state" || you.seats.length < 2) return frame;
  return { ...frame, you: { ...you, seat: null, hand: [], drawn: null, legal: [] } };
}

function read(): Kept {
  try {
    const kept: unknown = JSON.parse(localStorage.getItem(KEY) ?? "");
    return Array.isArray(kept) ? kept : [];
  } catch {
    return [];
  }
}

function write(kept: Kept): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // The table is then drawn when Python is up.
  }
}
