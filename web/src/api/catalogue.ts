import { language } from "../i18n";
import { api } from "./http";
import type { Catalogue } from "./types";
import { useLoad } from "./useLoad";

/** The games, their options and the computer's levels, in the reader's language. */
export function useCatalogue() {
  return useLoad(() => api<Catalogue>("/api/catalogue"), [language()]);
}
