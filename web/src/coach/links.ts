import { get } from "../api/http";
import { navigate } from "../shell/router";

/** The analysis board at a position in notation. The address holds all of it. */
export const studyPath = (position: string) => `/analyse?${new URLSearchParams({ position })}`;

/** Opens a position of a finished round, as the seat on turn knew it. */
export async function studyRound(room: string, match: number, round: number, after: number): Promise<void> {
  const { position } = await get("/api/rooms/{room}/rounds/{number}/position", {
    path: { room, number: round },
    query: { match, after },
  });
  navigate(studyPath(position));
}
