import type { Routes } from "../shell/routes";
import { RulesPage } from "./RulesPage";

export const routes: Routes = { "/rules": RulesPage, "/rules/:game": RulesPage };
