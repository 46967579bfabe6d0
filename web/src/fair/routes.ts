import type { Routes } from "../shell/routes";
import { FairPage } from "./FairPage";

export const routes: Routes = { "/fair": FairPage };
