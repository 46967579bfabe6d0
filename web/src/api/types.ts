import type { components } from "./schema";

export type Schemas = components["schemas"];

export type State = Schemas["State"];
export type Room = Schemas["Room"];
export type Seat = Schemas["Seat"];
export type RoundState = Schemas["RoundState"];
export type Table = Schemas["Table"];
export type TableTile = Schemas["TableTile"];
export type TableEnd = Schemas["TableEnd"];
export type LegalMove = Schemas["LegalMove"];
export type LogLine = Schemas["LogLine"];
export type Result = Schemas["Result"];
export type HouseRules = Schemas["HouseRules"];
export type Catalogue = Schemas["Catalogue"];
export type Ticket = Schemas["Ticket"];
export type ClientFrame = Schemas["ClientFrame"];
