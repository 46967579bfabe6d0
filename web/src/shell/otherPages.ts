import type { Routes } from "./routes";

/** Each feature folder lists its own pages in a `routes.ts`. */
const features = import.meta.glob<Routes>(["../*/routes.ts", "!./routes.ts"], {
  eager: true,
  import: "routes",
});

export const routes: Routes = Object.assign({}, ...Object.values(features));
