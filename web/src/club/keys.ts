/** The clubs that this browser has opened, and the secrets of those that it runs. */
import { get } from "../api/http";
import { here, navigate } from "../shell/router";
import { stored } from "../shell/storage";
import type { State } from "./types";

interface Kept {
  name?: string;
  secret?: string;
  /** A secret that may be the right one: from a link, or a replacement whose answer was lost. */
  offered?: string;
  /** Whether the secret, if there is one, was last found to have been replaced. */
  reader?: boolean;
  /** The organiser's link to the copy on a server that has taken this club's place. */
  movedTo?: string;
}

export const kept = stored<Record<string, Kept | undefined>>("clubs", 1, {});

export function keep(id: string, changes: Kept): void {
  kept.set({ ...kept.get(), [id]: { ...kept.get()[id], ...changes } });
}

/** What every call about a club needs. */
export function about(club: string) {
  return { path: { club }, token: kept.get()[club]?.secret };
}

/** Takes the secret out of the address, where a television or a copied link would show it. */
function takeKey(id: string): void {
  const { hash, pathname, search } = here();
  const offered = /^#key=([0-9a-f]+)/.exec(hash)?.[1];
  if (!offered) return;
  keep(id, { offered });
  navigate(pathname + search, { replace: true });
}

export async function fetchClub(id: string, night?: number): Promise<State> {
  takeKey(id);
  const ask = (token?: string) => get("/api/clubs/{club}", { path: { club: id }, query: { night }, token });
  const { offered, secret } = kept.get()[id] ?? {};
  // An old link must not push out a secret that works.
  if (offered && offered !== secret && ((await ask(offered)).organiser || !secret))
    keep(id, { secret: offered });
  const state = await ask(about(id).token);
  const [{ name, organiser }, had] = [state, kept.get()[id]];
  if (had?.name !== name || had.reader !== !organiser) keep(id, { name, reader: !organiser });
  return state;
}
