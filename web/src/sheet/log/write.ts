/** Making sheets and writing on them. Nothing here waits for a host, or for Python. */
import { hasOwnServer } from "../../api/backend";
import { randomHex } from "../ids";
import type { Action, Player, Seen, Sheet, Start } from "../types";
import { exchange } from "./exchange";
import { lastSeen, link, remember } from "./links";
import { logOf, noteUnstored, saved } from "./logs";
import { blankSheet, type Looks } from "./pending";

/** Gives the ids of the changes. `seen` is that of the sheet as its writer had it. */
export function write(id: string, actions: Action[], seen: Seen): string[] {
  const made = logOf(id).write(actions, seen);
  link(id, { unsent: true });
  noteUnstored();
  void saved(id).then(noteUnstored);
  void exchange(id);
  return made.map((change) => change.id);
}

/** A new sheet, written by these actions. It is shared at once if the page came from a server. */
export function importSheet(actions: Action[]): string {
  const id = randomHex(12);
  link(id, { server: hasOwnServer ? "" : null });
  remember(id);
  write(id, actions, {});
  return id;
}

/** For a sheet that the device's own Python has made: no server has it. */
export function keepOnDevice(id: string): void {
  link(id, { server: null });
}

function startOf(number: number, players: Player[], rules: Start["rules"]): Start {
  return { type: "start", match: `${number}.${randomHex(4)}`, players, rules, at: Date.now() / 1000 };
}

export function startSheet(players: Player[], rules: Start["rules"], looks: Looks): string {
  const start = startOf(0, players, rules);
  const id = importSheet([start]);
  lastSeen.set({ ...lastSeen.get(), [id]: blankSheet(id, start, looks) });
  return id;
}

export function startNextMatch(sheet: Sheet, players: Player[]): void {
  write(sheet.id, [startOf(sheet.matches, players, sheet.rules)], sheet.seen);
}
