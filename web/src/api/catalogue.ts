import { language } from "../i18n";
import { get } from "./http";
import { useLoad } from "./useLoad";

/** The games, their options and the computer's levels, in the reader's language. */
export function useCatalogue() {
  return useLoad(() => get("/api/catalogue"), [language()]);
}
