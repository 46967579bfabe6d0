/** The clubs that this browser has opened, and the secrets of those that it runs. */
import { api, type CallOptions } from "../api/http";
import { here, navigate } from "../shell/router";
import { stored } from "../shell/storage";
import type { State } from "./types";

interface Kept {
  name?: string;
  secret?: string;
  /** A secret that may be the right one: from a link, or a replacement whose answer was lost. */
  offered?: string;
}

export const kept = stored<Record<string, Kept | undefined>>("clubs", 1, {});

export function keep(id: string, changes: Kept): void {
  kept.set({ ...kept.get(), [id]: { ...kept.get()[id], ...changes } });
}

export function callClub<T>(id: string, path: string, options?: CallOptions): Promise<T> {
  return api<T>(`/api/clubs/${id}${path}`, { token: kept.get()[id]?.secret, ...options });
}

/** Takes the secret out of the address, where a television or a copied link would show it. */
function takeKey(id: string): void {
  const { hash, pathname, search } = here();
  const offered = /^#key=([0-9a-f]+)/.exec(hash)?.[1];
  if (!offered) return;
  keep(id, { offered });
  navigate(pathname + search, { replace: true });
}

export async function fetchClub(id: string, query: string): Promise<State> {
  takeKey(id);
  const { offered, secret } = kept.get()[id] ?? {};
  // An old link must not push out a secret that works.
  if (offered && offered !== secret) {
    const state = await callClub<State>(id, query, { token: offered });
    if (state.organiser || !secret) keep(id, { secret: offered });
  }
  const state = await callClub<State>(id, query);
  if (kept.get()[id]?.name !== state.name) keep(id, { name: state.name });
  return state;
}
