import type { Routes } from "../shell/routes";
import { ReplayPage } from "./ReplayPage";

export const routes: Routes = { "/r/:room/replay": ReplayPage };
