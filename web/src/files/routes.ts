import type { Routes } from "../shell/routes";
import { OpenPage } from "./OpenPage";

export const routes: Routes = { "/open": OpenPage };
