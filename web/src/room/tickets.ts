import { post } from "../api/http";
import type { Schemas, Ticket } from "../api/types";
import { navigate } from "../shell/router";
import { stored } from "../shell/storage";

export interface KeptTicket {
  token: string;
  /** When the room was last open here, in milliseconds since 1970. */
  seen: number;
  /** Still being taught the game. */
  guided?: boolean;
  /** Its match was over when it was last seen. */
  over?: boolean;
  /** Taken off the first page. The token is kept, so the room's link still leads to the seat. */
  hidden?: boolean;
}

/** This browser's seats, by room. */
export const tickets = stored<Record<string, KeptTicket | undefined>>("tickets", 1, {});

export function amendTicket(room: string, change: Partial<KeptTicket>): void {
  const ticket = { ...tickets.get()[room], ...change };
  if (ticket.token)
    tickets.set({ ...tickets.get(), [room]: { seen: Date.now(), ...ticket, token: ticket.token } });
}

/** Keeps a ticket and goes to its table. */
export function enterRoom({ room, token }: Ticket, { replace = false, guided = false } = {}): void {
  amendTicket(room, { token, guided });
  navigate(`/r/${room}`, { replace });
}

export async function openRoom(plan: Schemas["NewRoom"]): Promise<void> {
  enterRoom(await post("/api/rooms", { body: plan }));
}
