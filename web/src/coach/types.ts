import type { Schemas, State } from "../api/types";

export type RankedMove = Schemas["RankedMove"];
export type Hint = Schemas["Hint"];
export type Offer = Schemas["StudyMove"];
export type JudgedChoice = Schemas["JudgedChoice"];
export type RoundReview = Schemas["RoundReview"];
export type Outline = Schemas["ReviewOutline"];
export type Split = Schemas["LuckAndSkill"];

export interface PanelProps {
  room: string;
  token: string;
  state: State;
  /** Marks a move on the table and in the hand. */
  onShow: (move: string | null) => void;
}

/** The move of a round that follows `after` others. */
export interface Position {
  round: number;
  after: number;
}

export interface Reviewed extends RoundReview {
  round: number;
}
