import type { Routes } from "../shell/routes";
import { GuidePage } from "./GuidePage";

export const routes: Routes = { "/guide": GuidePage };
