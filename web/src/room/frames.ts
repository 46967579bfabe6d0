import type { Schemas, State } from "../api/types";

type ScoreRow = Schemas["ScoreRow"];

/** Stands for a round whose score has not been fetched yet. */
export const UNFETCHED: ScoreRow = { ending: "out", winners: [], points: [], totals: [] };

/** The state after some moves. */
export function changed(state: State, change: Schemas["Change"]): State {
  const { step, totals, round, you, seconds_left } = change;
  const before = state.room.round;
  const tiles = [...(before?.table.tiles.slice(0, change.tiles_kept) ?? []), ...round.table.tiles];
  const log = [...(before?.log.slice(0, change.log_kept) ?? []), ...round.log];
  const room = { ...state.room, step, totals, round: { ...round, table: { ...round.table, tiles }, log } };
  return { ...state, room, you, seconds_left };
}

/** A state with a score for every round: its own, and before those the ones that are `known`. */
export function withScores(state: State, known: ScoreRow[]): State {
  const { scores, scores_from } = state.room;
  if (!scores_from) return state;
  const earlier = Array.from({ length: scores_from }, (_, number) => known[number] ?? UNFETCHED);
  return { ...state, room: { ...state.room, scores: [...earlier, ...scores] } };
}

/** The state with no hand in it, where several people share the device. */
export function covered(state: State): State {
  if (state.you.seats.length < 2) return state;
  return { ...state, you: { ...state.you, seat: null, hand: [], drawn: null, legal: [] } };
}
