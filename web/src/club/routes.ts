import { h } from "preact";
import { useLoad } from "../api/useLoad";
import type { PageProps, Routes } from "../shell/routes";
import { t } from "../shell/strings";
import { Pending } from "../ui/Page";

type Pages = typeof import("./pages");
let loaded: Pages | undefined;

/** Few people run a club, so its pages are fetched only when one is opened. */
function lazy(name: keyof Pages) {
  return (props: PageProps) => {
    const { error } = useLoad(async () => (loaded = await import("./pages")), []);
    if (loaded) return h(loaded[name], props);
    const waiting = { error: error && new Error(t("unreachable")), retry: () => location.reload() };
    return h("main", null, h(Pending, waiting));
  };
}

export const routes: Routes = {
  "/club": lazy("ClubsPage"),
  "/club/:id": lazy("NightPage"),
  "/club/:id/season": lazy("SeasonPage"),
  "/club/:id/players": lazy("RosterPage"),
  "/club/:id/players/:player": lazy("PlayerPage"),
  "/club/:id/more": lazy("MorePage"),
  "/club/:id/tv": lazy("TelevisionPage"),
  "/club/:id/print": lazy("PrintPage"),
};
