/**
 * Moves into the sheets' logs what was left in localStorage: by earlier releases, or by a page that
 * was closed before it could store a change.
 */
import { stored } from "../../shell/storage";
import type { Change } from "../types";
import { exchange, troubles } from "./exchange";
import { type Link, link, links } from "./links";
import { logOf, outbox, saved } from "./logs";
import { write } from "./write";

interface Tap {
  type: "score" | "unscore";
  match: number;
  round: number;
  column: number;
  points: number;
  sure?: boolean;
}

/** What the server had said while the device's Python was not there to hear it. */
type Copied = Link & { copy?: { changes: Change[] }[] };

const taps = stored<{ sheet: string; command: Tap }[]>("sheetOutbox", 1, []);

async function moveChanges(): Promise<void> {
  const copies: Record<string, Copied | undefined> = links.get();
  const copied = Object.keys(copies).filter((id) => copies[id]?.copy);
  for (const id of new Set([...copied, ...outbox.get().map(({ sheet }) => sheet)])) {
    await saved(id);
    logOf(id).add(copies[id]?.copy?.flatMap(({ changes }) => changes) ?? []);
    logOf(id).add(outbox.get().flatMap(({ sheet, change }) => (sheet === id ? [change] : [])));
    link(id, { unsent: true });
    if (!(await saved(id))) continue;
    link(id, { copy: undefined } as Partial<Copied>);
    outbox.set(outbox.get().filter(({ sheet }) => sheet !== id));
  }
}

async function moveTaps(): Promise<void> {
  for (const id of new Set(taps.get().map(({ sheet }) => sheet))) {
    await exchange(id);
    if (troubles.get()[id]) continue;
    for (const { command } of taps.get().filter(({ sheet }) => sheet === id)) writeTap(id, command);
    taps.set(taps.get().filter(({ sheet }) => sheet !== id));
  }
}

/** It has seen nothing, so that if the server did get it, the sheet asks and does not count it twice. */
function writeTap(id: string, { type, column, points, sure, ...place }: Tap): void {
  const [match, round, player] = [`${place.match}`, `${place.round}`, `${column}`];
  if (type === "score") return void write(id, [{ type, match, round, player, points, sure }], {});
  const changes = [...logOf(id).changes.values()];
  const dropped = changes.flatMap(({ action }) => (action.type === "move" && action.drop) || []);
  const alike = changes.filter(
    ({ id, action: a }) =>
      a.type === "score" &&
      `${[a.match, a.round, a.player, a.points]}` === `${[match, round, player, points]}` &&
      !dropped.includes(id),
  );
  write(id, [{ type: "move", match, drop: alike.slice(-1).map(({ id }) => id) }], {});
}

export function takeUpLeftovers(): void {
  let moving = Promise.resolve();
  const move = () => void (moving = moving.then(moveChanges).then(moveTaps));
  // A backup that is restored may bring them too.
  addEventListener("storage", ({ key }) => /\.sheet(Changes|Outbox|Links)\.v1$/.test(key ?? "") && move());
  addEventListener("online", move);
  move();
}
