import type { Routes } from "../shell/routes";
import { HistoryPage } from "./people/HistoryPage";
import { NewSheetPage } from "./people/NewSheetPage";
import { RoomView } from "./page/RoomView";
import "./page/sheet.css";
import "./pad/pad.css";
import "./dialogs/dialogs.css";
import "./page/notices.css";
import "./page/room.css";
import "./people/people.css";
import { SheetPage } from "./page/SheetPage";
import { keepSending } from "./log/exchange";
import { takeUpLeftovers } from "./log/leftovers";

export const routes: Routes = {
  "/sheet": NewSheetPage,
  "/sheet/history": HistoryPage,
  "/sheet/:id": SheetPage,
  "/sheet/:id/totals": RoomView,
};

// This module is loaded on every page, so what waits goes out from any of them.
if (globalThis.document) {
  takeUpLeftovers();
  keepSending();
}
