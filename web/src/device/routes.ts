import type { Routes } from "../shell/routes";
import { DevicePage } from "./page/DevicePage";

export const routes: Routes = { "/device": DevicePage };
