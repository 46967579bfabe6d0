/** Your results, as the rooms have stored them. A copy is kept for rooms that are out of reach. */
import { useEffect } from "preact/hooks";
import { get } from "../../api/http";
import type { Room, Schemas } from "../../api/types";
import { tickets } from "../../room/tickets";
import { stored } from "../../shell/storage";
import type { RoomResults, Seen } from "./counting";

/** A room goes on for a while after its player has left: the computer makes its last moves. */
const DAY_MS = 86_400_000;

export const results = stored<Record<string, RoomResults>>("roomResults", 1, {});
/** By room and match, from before the rooms were asked. It is read, for rooms that are gone. */
export const seen = stored<Record<string, Seen>>("results", 1, {});

async function ask(room: string): Promise<void> {
  const asked = Date.now();
  const token = tickets.get()[room]?.token;
  const found: Schemas["Results"] = await get("/api/rooms/{room}/results", { path: { room }, token });
  results.set({ ...results.get(), [room]: { ...found, asked } });
}

/** Asks every room in which something may have happened since it was last asked. */
export async function refreshResults(signal: AbortSignal): Promise<void> {
  for (const [room, ticket] of Object.entries(tickets.get())) {
    const kept = results.get()[room];
    const settled = kept && kept.asked > (ticket?.seen ?? 0) + DAY_MS;
    if (!settled && !signal.aborted) await ask(room).catch(() => undefined);
  }
}

/** Asks as each round ends, since a table on a friend's phone cannot be asked later. */
export function useKeptResults({ id, match, phase }: Room): void {
  const over = phase === "round_over" || phase === "match_over";
  useEffect(() => void (over && tickets.get()[id] && ask(id).catch(() => undefined)), [id, match, over]);
}
