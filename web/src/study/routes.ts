import type { Routes } from "../shell/routes";
import { lazy } from "./lazy";

const pages = () => import("./pages");

export const routes: Routes = {
  "/analyse": lazy(pages, "AnalysisPage"),
  "/puzzles": lazy(pages, "PuzzlesPage"),
  "/puzzles/:id": lazy(pages, "PuzzlePage"),
  "/mistakes": lazy(pages, "MistakesPage"),
  "/progress": lazy(pages, "ProgressPage"),
};
