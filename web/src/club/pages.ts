import "./club.css";
import "./display/television.css";
import "./display/print.css";

export { ClubsPage } from "./settings/ClubsPage";
export { MorePage } from "./settings/MorePage";
export { NightPage } from "./night/NightPage";
export { PlayerPage } from "./PlayerPage";
export { PrintPage } from "./display/PrintPage";
export { RosterPage } from "./Roster";
export { SeasonPage } from "./SeasonPage";
export { TelevisionPage } from "./display/TelevisionPage";
