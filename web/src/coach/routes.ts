import type { Routes } from "../shell/routes";
import { ReviewPage } from "./ReviewPage";

export const routes: Routes = { "/review/:room": ReviewPage };
