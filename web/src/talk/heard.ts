import type { Room, Schemas, State } from "../api/types";
import { announce } from "../shell/announcer";
import { stored } from "../shell/storage";
import { createStore } from "../shell/store";
import { t } from "./strings";

export type Phrase = Schemas["Said"]["phrase"];

const SHOWN_MS = 4500;

/** Everyone, or players by name, wherever they are met. */
export const muted = stored("muted", 1, { everyone: false, names: [] as string[] });

/** By `speaker`, what is being said now. */
export const saying = createStore<Record<string, { phrase: Phrase } | undefined>>({});

export const speaker = (room: Room, seat: number) => `${room.id} ${seat}`;

export function hear({ seat, phrase }: Schemas["Said"], state?: State): void {
  const name = state?.room.seats[seat]?.name;
  if (!state || !name) return;
  const { everyone, names } = muted.get();
  const own = state.you.seats.includes(seat);
  if (!own && (everyone || names.includes(name))) return;
  const [who, said] = [speaker(state.room, seat), { phrase }];
  saying.set({ ...saying.get(), [who]: said });
  setTimeout(() => saying.get()[who] === said && saying.set({ ...saying.get(), [who]: undefined }), SHOWN_MS);
  if (!own) announce(t("said", { name, phrase: t(phrase) }));
}
