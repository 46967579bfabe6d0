import { routes as first } from "../home/routes";
import { recoverValues } from "./durable";
import type { Routes } from "./routes";
import { createStore } from "./store";

interface Pages {
  routes: Routes;
  rest: "coming" | "here" | "failed";
}

/** The first page comes with the app. The rest follow in one piece, while it is being read. */
export const pages = createStore<Pages>({ routes: first, rest: "coming" });

recoverValues()
  .then(() => import("./otherPages"))
  .then(
    ({ routes }) => pages.set({ routes, rest: "here" }),
    () => pages.set({ routes: first, rest: "failed" }),
  );
