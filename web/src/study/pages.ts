import "../coach/coach.css";
import "./study.css";

export { AnalysisPage } from "./AnalysisPage";
export { ProgressPage } from "./progress/ProgressPage";
export { MistakesPage, PuzzlePage } from "./puzzles/PuzzlePage";
export { PuzzlesPage } from "./puzzles/PuzzlesPage";
