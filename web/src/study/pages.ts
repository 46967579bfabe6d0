import "../coach/coach.css";
import "./study.css";

export { AnalysisPage } from "./AnalysisPage";
export { ProgressPage } from "./ProgressPage";
export { MistakesPage, PuzzlePage } from "./PuzzlePage";
export { PuzzlesPage } from "./PuzzlesPage";
