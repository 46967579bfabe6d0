import type { Routes } from "../shell/routes";
import { HistoryPage } from "./HistoryPage";
import { NewSheetPage } from "./NewSheetPage";
import { RoomView } from "./RoomView";
import "./sheet.css";
import "./pad.css";
import "./evening.css";
import { SheetPage } from "./SheetPage";
import { keepSending } from "./sync";

export const routes: Routes = {
  "/sheet": NewSheetPage,
  "/sheet/history": HistoryPage,
  "/sheet/:id": SheetPage,
  "/sheet/:id/totals": RoomView,
};

// This module is loaded on every page, so what waits goes out from any of them.
if (globalThis.document) keepSending();
