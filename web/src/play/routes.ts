import { keepPresence } from "../room/presence";
import type { Routes } from "../shell/routes";
import { RoomPage } from "./RoomPage";

keepPresence();

export const routes: Routes = { "/r/:room": RoomPage };
