import { api } from "../api/http";
import type { Schemas } from "../api/types";
import { navigate } from "../shell/router";

/** The analysis board at a position in notation. The address holds all of it. */
export const studyPath = (position: string) => `/analyse?${new URLSearchParams({ position })}`;

/** Opens a position of a finished round, as the seat on turn knew it. */
export async function studyRound(room: string, match: number, round: number, after: number): Promise<void> {
  const path = `/api/rooms/${room}/rounds/${round}/position?match=${match}&after=${after}`;
  navigate(studyPath((await api<Schemas["StudyPosition"]>(path)).position));
}
