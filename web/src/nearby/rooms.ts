import { device } from "../api/backend";
import { post } from "../api/http";
import type { Schemas } from "../api/types";
import { enterRoom } from "../room/tickets";
import { takeRole } from "./roles";

/** Opens a room on this device, whose seats for friends are for phones nearby. */
export async function openNearbyRoom(plan: Schemas["NewRoom"]): Promise<void> {
  const ticket = await post("/api/rooms", { body: plan, via: device });
  takeRole(ticket.room, "host");
  enterRoom(ticket);
}
