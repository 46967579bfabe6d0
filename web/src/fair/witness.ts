import type { ClientFrame, Room, State } from "../api/types";
import { stored } from "../shell/storage";
import type { Sighting } from "./check";
import { sha256 } from "./sha256";

const DEALS_KEPT = 30;

const sightings = stored<Record<string, Sighting | undefined>>("deals", 1, {});

/** Never sent. Each deal's randomness is derived from it, so that two tabs add the same value. */
const key = stored("deal-key", 1, "");
if (!key.get()) key.set(crypto.getRandomValues(new Uint32Array(8)).join());

const dealOf = (room: Room, number: number) => `${room.id} ${room.match} ${number}`;

export function sightingOf(room: Room): Sighting | undefined {
  return sightings.get()[dealOf(room, room.round?.number ?? 0)];
}

function note(deal: string, sighting: Sighting): void {
  const others = Object.entries(sightings.get()).filter(([other]) => other !== deal);
  sightings.set({ ...Object.fromEntries(others.slice(-DEALS_KEPT)), [deal]: sighting });
}

/** Takes part in a deal: notes the server's hash, answers it with randomness, and notes the hand. */
export function witness({ room, you }: State, send: (frame: ClientFrame) => void): void {
  const { commitment, round, game } = room;
  if (!commitment || !you.seats.length) return;
  if (room.phase === "dealing") {
    const value = sha256(key.get() + commitment).slice(0, 32);
    const others = room.seats.filter(({ kind }) => kind === "person").length - you.seats.length;
    const redeals = ["redeal", "next"].includes(`${game.values.no_double}`) || !!game.values.redeal_doubles;
    note(dealOf(room, room.scores.length), { commitment, value, others, redeals, hands: {} });
    return send({ type: "randomness", commitment, value });
  }
  const seen = sightingOf(room);
  if (!round || !seen || you.seat === null || you.seat in seen.hands) return;
  // Club mode shortens the log, but a hand that has changed always has a recent line in it.
  const untouched = !round.log.some(({ seat, kind }) => seat === you.seat && kind !== "note");
  if (untouched)
    note(dealOf(room, round.number), { ...seen, hands: { ...seen.hands, [you.seat]: you.hand } });
}
