import type { Routes } from "../shell/routes";
import { NearbyPage } from "./NearbyPage";

export const routes: Routes = { "/nearby": NearbyPage };
