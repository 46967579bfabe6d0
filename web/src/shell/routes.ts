import type { ComponentType } from "preact";
import type { Params } from "./router";

export interface PageProps {
  params: Params;
  query: URLSearchParams;
}

export type Routes = Record<string, ComponentType<PageProps>>;
