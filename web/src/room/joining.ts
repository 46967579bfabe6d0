import { ApiError, post } from "../api/http";
import type { Room, Schemas } from "../api/types";
import { stored } from "../shell/storage";
import { amendTicket, tickets } from "./tickets";

const PATIENCE_MS = 8_000;
const RETRY_MS = 2_000;

/** By room, a request for a seat that has had no answer. Sent again, its key gives the same seat. */
const unanswered = stored<Record<string, Schemas["Join"] | undefined>>("joins", 1, {});
const sending = new Set<string>();
/** The rooms that have no open seat, and so no button to try again with. */
const full = new Set<string>();

function newKey(): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

function note(room: string, request: Schemas["Join"] | undefined): void {
  unanswered.set({ ...unanswered.get(), [room]: request });
}

async function ask(room: string, route: "join" | "claim", body: Schemas["Join" | "Claim"]): Promise<void> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  const options = { path: { room }, body, token: tickets.get()[room]?.token, signal: patience.signal };
  const ticket = await post(`/api/rooms/{room}/${route}`, options).finally(() => clearTimeout(timer));
  amendTicket(room, { token: ticket.token, hidden: false });
}

async function send(room: string, request: Schemas["Join"]): Promise<void> {
  note(room, request);
  sending.add(room);
  try {
    await ask(room, "join", request);
    note(room, undefined);
  } catch (error) {
    // Only the server's own refusal shows that no seat was taken.
    if (error instanceof ApiError && error.status >= 400 && error.status < 429) note(room, undefined);
    else setTimeout(() => full.has(room) && resend(room), RETRY_MS);
    throw error;
  } finally {
    sending.delete(room);
  }
}

function resend(room: string): void {
  const request = unanswered.get()[room];
  if (request && !sending.has(room)) send(room, request).catch(() => undefined);
}

/** Takes an open seat: this one, or the first. */
export function join(room: string, name: string, seat?: number): Promise<void> {
  return send(room, { name, seat, confirms: true, key: unanswered.get()[room]?.key ?? newKey() });
}

/** Asks again for a seat whose answer was lost, where the player has no reason or way to. */
export function finishJoining({ id, seats }: Room, arriving: boolean): void {
  if (seats.some(({ kind }) => kind === "open")) full.delete(id);
  else full.add(id);
  if (arriving || full.has(id)) resend(id);
}

/** Asks to be given a seat whose ticket is on another browser. */
export function claim(room: string, seat: number): Promise<void> {
  return ask(room, "claim", { seat, key: newKey() });
}
