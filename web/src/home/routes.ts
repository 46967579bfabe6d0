import type { Routes } from "../shell/routes";
import { HomePage } from "./HomePage";

export const routes: Routes = { "/": HomePage };
