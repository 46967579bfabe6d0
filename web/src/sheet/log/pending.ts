/** A sheet with what has been written since it was last scored. Nothing here adds up a point. */
import { roundEndedBy } from "../ids";
import { type Change, columnOf, type Round, type Sheet, type Start } from "../types";

/** What is known of a game before its rules have been asked. */
export type Looks = Pick<Sheet, "title" | "partners" | "needs"> &
  Partial<Pick<Sheet, "lowest_wins" | "target" | "seen" | "matches" | "questions">>;

export function blankRound(number: number, gone: number[] = []): Round {
  return {
    ...{ id: null, number, gone, written: { part: true }, finished: false, counted: true },
    ...{ pips: [], points: [], totals: [], account: [], doubts: [] },
    ...{ heads: [], marks: [], lines: [], absent: [] },
  };
}

export function blankSheet(id: string, start: Start, looks: Looks): Sheet {
  const { title, partners, needs, lowest_wins = false, target = null } = looks;
  const { seen = {}, matches = 0, questions = [] } = looks;
  const columns = start.players.map((_, column) => column);
  const sides = partners
    ? [0, 1].map((side) => columns.filter((c) => c % 2 === side))
    : columns.map((c) => [c]);
  return {
    ...{ id, title, partners, needs, lowest_wins, target, sides, seen, questions, type: "sheet" },
    ...{ match: matches, matches: matches + 1, match_id: start.match, next_match: null },
    ...{ started: start.at, game: start.rules.game ?? "", rules: start.rules, lineup: start.players },
    ...{ players: start.players.map(({ name }) => name), totals: columns.map(() => 0) },
    ...{ rounds: [], current: blankRound(1), winners: [], gone: [], earlier: 0, ends: [] },
    ...{ goal: "", outlook: "", heading: "", double: null, uncounted: null, starting_score: null },
    ...{ may_write: true, fixed: false, club: null, clock: 0 },
  };
}

/** A sheet that shows its `latest` match goes on to one that has been begun meanwhile. */
export function withPending(scored: Sheet, changes: Change[], latest: boolean): Sheet {
  return changes.reduce((sheet, change) => {
    const { action } = change;
    if (action.type !== "start") return withChange(sheet, change);
    return latest && action.match !== sheet.match_id ? blankSheet(sheet.id, action, sheet) : sheet;
  }, scored);
}

function withChange(before: Sheet, change: Change): Sheet {
  const { id, action } = change;
  const replaced = ("replaces" in action && action.replaces) || [];
  const dropped = (action.type === "move" && action.drop) || [];
  const answered = [...replaced, ...dropped, ...((action.type === "move" && action.keep) || [])];
  const questions = before.questions.filter(({ about }) => !about.some((each) => answered.includes(each)));
  const sheet = { ...before, questions };
  if (action.type === "start" || action.type === "amend" || action.type === "end") return sheet;
  if (action.match !== sheet.match_id) return sheet;

  if (action.type === "attend" && action.newcomer && columnOf(sheet, action.player) < 0) {
    sheet.sides = [...sheet.sides, [sheet.players.length]];
    sheet.lineup = [...sheet.lineup, action.newcomer];
    sheet.players = [...sheet.players, action.newcomer.name];
    sheet.totals = [...sheet.totals, action.start ?? 0];
  }
  const names = (ids: string[], { heads }: { heads: string[] }) => heads.some((each) => ids.includes(each));
  const holds = (ids: string[], round: Round) => [round, ...round.lines].some((each) => names(ids, each));

  const changed = (round: Round): Round => {
    if (action.type === "move") {
      const lines = round.lines.filter((line) => !names(dropped, line));
      return holds(dropped, round) ? { ...round, pending: true, lines } : round;
    }
    const isLast = round === (before.current ?? before.rounds.slice(-1)[0]);
    const isHere = action.round ? round.id === action.round : isLast && !round.id;
    if (!(replaced.length ? holds(replaced, round) : isHere)) return round;
    if (action.type === "write") {
      const [marks, written] = [[...round.marks, id], action.entry];
      return { ...round, pending: true, id: round.id ?? roundEndedBy(change), heads: [id], marks, written };
    }
    const old = round.lines.find((line) => names(replaced, line));
    const line = { action, heads: [id], marks: [...(old?.marks ?? []), id] };
    const next = { ...round, pending: true, lines: [...round.lines.filter((each) => each !== old), line] };
    if (action.type !== "attend") return next;
    const column = columnOf(sheet, action.player);
    const listed = (columns: number[], status: string) =>
      columns.filter((other) => other !== column).concat(action.status === status ? [column] : []);
    return { ...next, absent: listed(round.absent, "sits"), gone: listed(round.gone, "gone") };
  };

  const deleted = sheet.rounds.find((round) => names(dropped, round))?.number ?? Infinity;
  const closedUp = (round: Round) =>
    round.number > deleted ? { ...changed(round), number: round.number - 1 } : changed(round);
  sheet.rounds = sheet.rounds.filter((round) => round.number !== deleted).map(closedUp);
  const current = (sheet.current &&= closedUp(sheet.current));
  if (!current?.heads.includes(id)) return sheet;
  const following = sheet.rounds.find((round) => round.number === current.number + 1);
  const rounds = [...sheet.rounds.filter((round) => round !== following), current];
  return {
    ...sheet,
    rounds: rounds.sort((one, other) => one.number - other.number),
    current: following ?? blankRound(current.number + 1, current.gone),
    outlook: "",
    double: null,
  };
}
