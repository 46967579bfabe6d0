import type { Routes } from "../shell/routes";
import { RulesPage, TableRulesPage } from "./RulesPage";

export const routes: Routes = {
  "/rules": RulesPage,
  "/rules/:game": RulesPage,
  "/r/:room/rules": TableRulesPage,
};
