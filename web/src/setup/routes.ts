import type { Routes } from "../shell/routes";
import { SetupPage } from "./SetupPage";

export const routes: Routes = { "/new": SetupPage };
