import type { Routes } from "../shell/routes";
import { RoomPage } from "./RoomPage";

export const routes: Routes = { "/r/:room": RoomPage };
