import "./club.css";
import "./television.css";
import "./print.css";

export { ClubsPage } from "./ClubsPage";
export { MorePage } from "./MorePage";
export { NightPage } from "./NightPage";
export { PlayerPage } from "./PlayerPage";
export { PrintPage } from "./PrintPage";
export { RosterPage } from "./Roster";
export { SeasonPage } from "./SeasonPage";
export { TelevisionPage } from "./TelevisionPage";
