/** Making sheets and writing on them. Each is stored in this browser before anything is asked of anyone. */
import { hasOwnServer } from "../../api/backend";
import { stored } from "../../shell/storage";
import { digest, following, randomHex } from "../ids";
import { lastSeen, link, outbox, remember } from "./links";
import { blankSheet, type Looks } from "./pending";
import { exchange, score, thisDevice } from "./exchange";
import type { Action, Player, Sheet, Start } from "../types";

const clock = stored("sheetClock", 1, 0);

/** Gives the ids of the changes. `seen` is the latest clock that the sheet is known to have. */
export function write(id: string, actions: Action[], seen = 0): string[] {
  const first = Math.max(Date.now(), seen + 1, clock.get() + 1);
  clock.set(first + actions.length - 1);
  const made = actions.map((action, at) => ({
    sheet: id,
    change: { id: randomHex(7), by: thisDevice.get(), clock: first + at, action },
  }));
  outbox.set([...outbox.get(), ...made]);
  void score(id);
  return made.map(({ change }) => change.id);
}

/** A new sheet, written by these actions. It is shared at once if the page came from a server. */
export function importSheet(actions: Action[]): string {
  const id = randomHex(12);
  link(id, { server: hasOwnServer ? "" : null });
  remember(id);
  write(id, actions);
  return id;
}

/** For a sheet that the device's own Python has made: no server has it. */
export function keepOnDevice(id: string): void {
  link(id, { server: null });
}

export function shareThrough(id: string, origin: string): void {
  link(id, { server: origin, unsent: true });
  void exchange(id);
}

function startOf(number: string, players: Player[], rules: Start["rules"]): Start {
  // Two devices that begin the next match alike begin the same one.
  const match = `${number}.${digest(JSON.stringify([players.map(({ id }) => id), rules.game]))}`;
  return { type: "start", match, players, rules, at: Date.now() / 1000 };
}

export function startSheet(players: Player[], rules: Start["rules"], looks: Looks): string {
  const start = startOf("0", players, rules);
  const id = importSheet([start]);
  lastSeen.set({ ...lastSeen.get(), [id]: blankSheet(id, start, looks) });
  return id;
}

export function startNextMatch(sheet: Sheet, players: Player[]): void {
  const closes = { match: sheet.match_id, seen: { ...sheet.seen, [thisDevice.get()]: clock.get() } };
  const start = { ...startOf(following(sheet.match_id), players, sheet.rules), closes };
  write(sheet.id, [start], sheet.clock);
  lastSeen.set({ ...lastSeen.get(), [sheet.id]: blankSheet(sheet.id, start, sheet) });
}
