/** A sheet with what has been written since it was last scored. Nothing here adds up a point. */
import { following } from "../ids";
import { type Change, hasEnding, type Round, type Sheet, type Start } from "../types";

/** What is known of a game before its rules have been asked. */
export type Looks = Pick<Sheet, "title" | "partners" | "needs"> &
  Partial<Pick<Sheet, "lowest_wins" | "target">>;

function blankRound(id: string, number: number, gone: number[] = []): Round {
  return {
    ...{ id, number, gone, key: 0, entry: {}, written: { part: true }, finished: false, counted: true },
    ...{ in_play: [], pips: [], points: [], totals: [], account: [], doubts: [] },
    ...{ heads: [], marks: [], awards: [], absent: [], unsent: false },
  };
}

export function blankSheet(id: string, start: Start, looks: Looks): Sheet {
  const { title, partners, needs, lowest_wins = false, target = null } = looks;
  const columns = start.players.map((_, column) => column);
  const sides = partners
    ? [0, 1].map((side) => columns.filter((c) => c % 2 === side))
    : columns.map((c) => [c]);
  return {
    ...{ id, title, partners, needs, lowest_wins, target, sides, type: "sheet", version: 0 },
    ...{ match: parseInt(start.match), matches: parseInt(start.match) + 1, match_id: start.match },
    ...{ started: start.at, game: start.rules.game ?? "", rules: start.rules, lineup: start.players },
    ...{ players: start.players.map(({ name }) => name), totals: columns.map(() => 0) },
    ...{ rounds: [], current: blankRound("0", 1), winners: [], gone: [], questions: [], earlier: 0 },
    ...{ goal: "", outlook: "", heading: "", double: null, uncounted: null, starting_score: null },
    ...{ ends_after: null, latest: true, closed: false, fixed: false, clock: 0, seen: {}, unsent: 0 },
  };
}

export function withPending(scored: Sheet, changes: Change[]): Sheet {
  return changes.reduce(withChange, scored);
}

function withChange(before: Sheet, { id, action }: Change): Sheet {
  const answered = action.type === "move" ? [...(action.drop ?? []), ...(action.put ?? [])] : [];
  if (action.type === "write") answered.push(...(action.replaces ?? []));
  const questions = before.questions.filter(({ about }) => !about.some((each) => answered.includes(each)));
  const sheet = { ...before, questions };
  if (action.match !== sheet.match_id || action.type === "start" || action.type === "amend") return sheet;

  if (action.type === "attend" && action.newcomer && !sheet.lineup.some(({ id }) => id === action.player)) {
    sheet.sides = [...sheet.sides, [sheet.players.length]];
    sheet.lineup = [...sheet.lineup, action.newcomer];
    sheet.players = [...sheet.players, action.newcomer.name];
    sheet.totals = [...sheet.totals, action.start ?? 0];
  }
  const column = "player" in action ? sheet.lineup.findIndex(({ id }) => id === action.player) : -1;

  const changed = (round: Round): Round => {
    if (round.id !== action.round) return round;
    if (action.type === "attend") {
      const listed = (columns: number[], status: string) =>
        columns.filter((other) => other !== column).concat(action.status === status ? [column] : []);
      return { ...round, absent: listed(round.absent, "sits"), gone: listed(round.gone, "gone") };
    }
    const pending = { ...round, pending: true, marks: [...round.marks, id] };
    if (action.type === "move") {
      const awards = round.awards.filter((award) => !action.drop?.includes(award.id));
      return { ...round, pending: true, awards };
    }
    if (action.type !== "write") {
      const award = {
        id,
        column,
        points: action.points,
        in_play: action.type === "score",
        note: action.note ?? "",
      };
      return { ...pending, awards: [...round.awards, award] };
    }
    const heads = round.heads.filter((head) => !action.replaces?.includes(head));
    const hands = { ...(heads.length ? round.written.hands : {}), ...action.entry.hands };
    return { ...pending, heads: [...heads, id], written: { ...action.entry, hands } };
  };

  const isDeleted = (round: Round) => action.type === "move" && action.deleted && round.id === action.round;
  const deleted = sheet.rounds.find(isDeleted)?.number ?? Infinity;
  const closedUp = (round: Round) =>
    changed(round.number > deleted ? { ...round, number: round.number - 1 } : round);
  sheet.rounds = sheet.rounds.filter((round) => !isDeleted(round)).map(closedUp);
  const current = (sheet.current &&= closedUp(sheet.current));
  if (
    current?.id !== action.round ||
    !(isDeleted(current) || (action.type === "write" && hasEnding(action.entry)))
  ) {
    return sheet;
  }
  const next = following(current.id);
  const kept = isDeleted(current) ? [] : [current];
  return {
    ...sheet,
    rounds: [...sheet.rounds.filter((round) => round.id !== next), ...kept].sort(
      (a, b) => a.number - b.number,
    ),
    current:
      sheet.rounds.find((round) => round.id === next) ??
      blankRound(next, current.number + kept.length, current.gone),
    outlook: "",
    double: null,
  };
}
