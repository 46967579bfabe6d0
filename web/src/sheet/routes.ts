import type { Routes } from "../shell/routes";
import { HistoryPage } from "./HistoryPage";
import { NewSheetPage } from "./NewSheetPage";
import { SheetPage } from "./SheetPage";

export const routes: Routes = {
  "/sheet": NewSheetPage,
  "/sheet/history": HistoryPage,
  "/sheet/:id": SheetPage,
};
