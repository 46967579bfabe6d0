/** The games that most people come for, with the number of seats at which each is at its best. */
export const USUAL_GAMES = [
  { id: "block", players: 2 },
  { id: "draw", players: 2 },
  { id: "cuban", players: 4 },
  { id: "mexican-train", players: 4 },
] as const;
