import type { Routes } from "../shell/routes";
import { keepPresence } from "../room/presence";
import { RoomPage } from "./RoomPage";

keepPresence();

export const routes: Routes = { "/r/:room": RoomPage };
