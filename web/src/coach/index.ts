export { HintPanel } from "./HintPanel";
export { TrackerPanel } from "./TrackerPanel";
