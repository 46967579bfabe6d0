import type { ComponentType } from "preact";
import type { Params } from "./router";

export interface PageProps {
  params: Params;
  query: URLSearchParams;
}

export type Routes = Record<string, ComponentType<PageProps>>;

/** Each feature folder lists its own pages in a `routes.ts`. */
const features = import.meta.glob<Routes>("../*/routes.ts", { eager: true, import: "routes" });

export const pages = Object.values(features).flatMap((routes) => Object.entries(routes));
