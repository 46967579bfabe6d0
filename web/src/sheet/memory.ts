import { api } from "../api/http";
import type { Schemas } from "../api/types";
import { useLoad } from "../api/useLoad";
import { language } from "../i18n";
import { stored } from "../shell/storage";

/** As many as the server takes in one request. */
const MOST_SHEETS = 400;

/** The sheets that this browser has opened, latest first. There are no accounts to list them by. */
const known = stored<string[]>("sheets", 1, []);

export function forget(id: string): void {
  known.set(known.get().filter((other) => other !== id));
}

export function remember(id: string): void {
  known.set([id, ...known.get().filter((other) => other !== id)]);
}

export function useHistory() {
  const body = () => ({ sheets: known.get().slice(0, MOST_SHEETS) });
  return useLoad(() => api<Schemas["SheetHistory"]>("/api/sheets/history", { body: body() }), [language()]);
}
